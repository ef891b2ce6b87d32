/** The smaller files that the full page writes from its own parts, as the build would write them. */

import { arrived, partText } from "../engine/parts";
import type { Pack } from "../engine/types";
import { type Course, pageAround } from "./page";

/** A text as its pieces: each is given, or is a stretch of a part. See site/bundle/pieces.go. */
type Recipe = (string | [part: string, start: number, end: number])[];

interface Handouts {
  template: string;
  app: Recipe;
  notices: Recipe;
  element: Recipe;
}

async function handouts(): Promise<Handouts> {
  await arrived;
  return JSON.parse(partText("handouts"));
}

function follow(recipe: Recipe): string {
  return recipe
    .map((step) => (typeof step === "string" ? step : partText(step[0]).slice(step[1], step[2])))
    .join("");
}

/** Whether a pack runs scripts or audits, which the small engine cannot. */
export function hasLab({ lab, lesson }: Pack): boolean {
  return Boolean(lab || lesson?.some((step) => step.lab));
}

/** The page for a course's learners: without the tools, unless its lab needs the full engine. */
export async function learnersPage(course: Course, lms = ""): Promise<string> {
  if (hasLab(course.pack)) return pageAround([course], { lms });
  const { template, app, notices } = await handouts();
  const parts = { template, app: follow(app), notices: follow(notices), lms };
  return pageAround([course], { ...parts, lessons: "[]", full: "", handouts: "" });
}

/** goldspan.js */
export async function elementScript(): Promise<string> {
  return follow((await handouts()).element);
}
