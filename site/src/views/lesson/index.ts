/** Plays the lesson of any pack, one step a page. */

import type { Pack, Step } from "../../engine";
import { notFound } from "../../shell/app";
import type { ViewContext } from "../../shell/router";
import { notice, pageHead, pager } from "../../ui/blocks";
import { type Child, fill, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { textsFor } from "../../ui/texts";
import { contents, stepTitle } from "../../widgets/course/contents";
import type { LabStep } from "../../widgets/course/lab-step";
import type { Places } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import type { Activity } from "./activity";
import { predictions } from "./predict";
import { trial } from "./trial";

let labStep: LabStep = (_, { pack }) => notice("info", textsFor(pack)("needs_full_page"));

/** The full page hands in the lab, so that a learner's page carries neither it nor its engine. */
export function playLabsWith(draw: LabStep): void {
  labStep = draw;
}

/** The step with this id, or without one the first step. */
export function stepPage(
  pack: Pack,
  id: string | undefined,
  places: Places,
  { signal, embedded }: ViewContext,
): Child {
  const steps = pack.lesson ?? [];
  const at = id === undefined ? 0 : steps.findIndex((step) => step.id === id);
  const step = steps[at];
  if (!step) return notFound("lesson step");
  const progress = new Progress(pack);
  const record = progress.get("steps", step.id);
  const keep: Activity["keep"] = (change) => progress.update("steps", step.id, change);
  const outline = h("nav", { "aria-label": "Steps" }, contents(pack, places, step));
  const closing = h("div", { class: "closing", hidden: !record.done }, markdown(step.after ?? ""));
  let [finished, isTrue] = [Boolean(record.done), true];
  const holds = (whether: boolean) => {
    isTrue = whether;
    closing.hidden = !(finished && isTrue);
  };
  const done = () => {
    keep({ done: true });
    finished = true;
    holds(isTrue);
    fill(outline, contents(pack, places, step));
  };
  const task = activity(pack, step, { record, keep, done, holds }, signal);
  if (!task) done();
  const place = `${pack.title ?? "Lesson"} · Step ${at + 1} of ${steps.length}`;
  const body = h(
    "article",
    { class: "step" },
    pageHead(stepTitle(step, at), null, !embedded && place),
    step.text && markdown(step.text),
    task,
    step.after && closing,
    !embedded && stepPager(steps, at, places),
  );
  return embedded ? body : h("div", { class: "lesson" }, outline, body);
}

function activity(pack: Pack, step: Step, context: Activity, signal: AbortSignal): Child {
  const predicted = pack.items?.find((item) => item.id === step.predict);
  if (predicted) return predictions(predicted, context);
  if (step.try) return trial(step.try, pack, context);
  return step.lab && labStep(step.lab, { ...context, pack, signal });
}

function stepPager(steps: Step[], at: number, places: Places): HTMLElement {
  const neighbour = (to: number) => {
    const step = steps[to];
    return step && { href: places.step(step.id), label: stepTitle(step, to) };
  };
  return pager(neighbour(at - 1), neighbour(at + 1) ?? places.onward);
}
