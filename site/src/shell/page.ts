/** The packs that the build put into this file, and how to write the file again around other packs. */

import type { TextFile } from "../engine/file";
import { lateText, partText } from "../engine/parts";
import type { Pack } from "../engine/types";

/** A pack that a page opens on, with the text that its author wrote where there is one. */
export interface Course {
  pack: Pack;
  source?: TextFile;
}

/** The start tag and text of an element that the build fills, as in site/bundle/page.go. */
const slot = /(id="goldspan-(\w+)"[^>]*>)[^<]*/g;

export const lessons: Pack[] = JSON.parse(partText("lessons"));
export const courses: Course[] = JSON.parse(partText("courses"));

/** This page as one HTML file that opens on the given courses. The policy forbids fetching it. */
export async function pageAround(carried: Course[]): Promise<string> {
  const template: string = JSON.parse(await lateText("template"));
  const title = (carried.length === 1 && carried[0]?.pack.title) || "Goldspan";
  const changed: Record<string, string> = {
    title: title.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`),
    courses:
      carried === courses
        ? partText("courses")
        : JSON.stringify(carried).replaceAll("<", "\\u003c"),
  };
  return template.replace(slot, (_, tag, name) => tag + (changed[name] ?? partText(name)));
}
