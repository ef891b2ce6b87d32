import type { Pack, Step } from "../../engine/types";
import { h } from "../../ui/dom";
import { type Texts, textsFor } from "../../ui/texts";
import type { Places } from "./places";
import { Progress } from "./progress";

export function stepTitle(step: Step, at: number, t: Texts): string {
  return step.title || t("step_n", { n: at + 1 });
}

/** A lesson's steps as links, with a tick for each that is done. */
export function contents(pack: Pack, places: Places, current?: Step): HTMLElement {
  const t = textsFor(pack);
  const records = new Progress(pack).all("steps");
  const entry = (step: Step, at: number) => {
    const done = records.get(step.id)?.done;
    return h(
      "li",
      {},
      h(
        "a",
        { href: places.step(step.id), "aria-current": step === current ? "step" : null },
        h("span", { class: done ? "dot pass" : "dot", "aria-hidden": true }, done ? "" : at + 1),
        h("span", { class: "name" }, stepTitle(step, at, t)),
        done && h("span", { class: "sr-only" }, `, ${t("step_done")}`),
      ),
    );
  };
  return h("ol", { class: "contents" }, pack.lesson?.map(entry));
}
