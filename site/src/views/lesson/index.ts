/** Plays the lesson of any pack, one step a page. */

import type { Pack, Step } from "../../engine";
import { notFound } from "../../shell/app";
import type { ViewContext } from "../../shell/router";
import { notice, pageHead } from "../../ui/blocks";
import { type Child, fill, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { type Texts, textsFor } from "../../ui/texts";
import { contents, stepTitle } from "../../widgets/course/contents";
import type { LabStep } from "../../widgets/course/lab-step";
import { pager } from "../../widgets/course/pager";
import type { Places } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import { startAgain } from "../../widgets/course/start-again";
import type { Activity } from "./activity";
import { predictions } from "./predict";
import { trial } from "./trial";

let labStep: LabStep = (_, { pack }) => notice("info", textsFor(pack)("needs_full_page"));

let restartLab: (pack: Pack) => void = () => {};

/** The full page hands in the lab, so that a learner's page carries neither it nor its engine. */
export function playLabsWith(draw: LabStep, restart: typeof restartLab): void {
  labStep = draw;
  restartLab = restart;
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
  const t = textsFor(pack);
  const progress = new Progress(pack);
  const record = progress.get("steps", step.id);
  const keep: Activity["keep"] = (change) => progress.update("steps", step.id, change);
  const outline = h("nav", { "aria-label": t("steps") }, contents(pack, places, step));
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
  const task = activity(pack, step, { t, record, keep, done, holds }, signal);
  if (!task) done();
  const place = `${pack.title ?? t("lesson")} · ${t("step_n_of", { n: at + 1, total: steps.length })}`;
  const again = startAgain(t, t("restart_lesson"), t("clear_steps"), () => {
    progress.reset("steps");
    restartLab(pack);
    reopen(places.step(steps[0]?.id ?? ""));
  });
  const body = h(
    "article",
    { class: "step", lang: t.lang },
    pageHead(stepTitle(step, at, t), null, !embedded && place),
    step.text && markdown(step.text),
    task,
    step.after && closing,
    !embedded && [stepPager(steps, at, places, t), again],
  );
  return embedded ? body : h("div", { class: "lesson" }, outline, body);
}

/** Goes to an address, and draws it afresh even if it is the one that shows. */
function reopen(address: string): void {
  history.pushState(null, "", location.href.replace(/#.*/s, "") + address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function activity(pack: Pack, step: Step, context: Activity, signal: AbortSignal): Child {
  const predicted = pack.items?.find((item) => item.id === step.predict);
  if (predicted) return predictions(predicted, context);
  if (step.try) return trial(step.try, pack, context);
  return step.lab && labStep(step.lab, { ...context, pack, signal });
}

function stepPager(steps: Step[], at: number, places: Places, t: Texts): HTMLElement {
  const neighbour = (to: number) => {
    const step = steps[to];
    return step && { href: places.step(step.id), label: stepTitle(step, to, t) };
  };
  return pager(t, neighbour(at - 1), neighbour(at + 1) ?? places.onward);
}
