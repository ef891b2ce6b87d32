import type { TextFile } from "../../engine";
import { disclosure, notice } from "../../ui/blocks";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { allowScripts } from "./consent";
import type { Notebook } from "./notebook";

const choices = [
  ["yours", "Your scorer"],
  ["reference", "Reference repair"],
] as const;

/**
 * Lets the learner choose between their scorer and the lab's reference, for every step. Until they
 * choose, it is theirs once they have edited it. `use` is called at once and on each change, with
 * null for the reference.
 */
export function scorerChoice(
  notebook: Notebook,
  signal: AbortSignal,
  use: (scorer: TextFile | null) => unknown,
): HTMLElement {
  let chosen = notebook.entries.chosen ?? (notebook.edited ? "yours" : "reference");
  let used: string | undefined;
  const remark = h("span", { class: "help" });
  const source = h("code");
  const apply = () => {
    used = notebook.scorer.text;
    fill(remark, !notebook.edited && "Yours is still the starter.");
    fill(source, (chosen === "yours" ? used : notebook.reference).trimEnd());
    use(chosen === "yours" ? notebook.scorer : null);
  };
  const choose = (choice: typeof chosen) => {
    chosen = choice;
    notebook.write({ chosen });
    apply();
  };
  notebook.watch(() => notebook.scorer.text !== used && apply(), signal);
  apply();
  return h(
    "div",
    { class: "stack tight" },
    h(
      "div",
      { class: "row" },
      h("b", {}, "Scorer"),
      segmented("Scorer", choices, chosen, choose),
      remark,
    ),
    disclosure("Show the script", h("pre", {}, source)),
  );
}

/** Stands in for a closing text whose figures are those of a repaired scorer. */
export function unrepairedNotice(): HTMLElement {
  return notice(
    "info",
    "These figures come from your scorer, which gives other verdicts than the repair does. ",
    "Mend it, or choose “Reference repair” above, to see the lesson’s figures and its conclusion.",
  );
}

/** Draws a step that runs scripts by itself. For a pack from elsewhere, it asks first. */
export function onceAllowed(notebook: Notebook, draw: () => Child): Child {
  if (notebook.mayRun) return draw();
  const allow = () => {
    allowScripts(notebook.pack);
    fill(place, draw());
    place.querySelector<HTMLElement>("input:checked")?.focus();
  };
  const place: HTMLElement = h(
    "div",
    { class: "stack" },
    notice(
      "info",
      h(
        "p",
        {},
        "This step runs scripts that came with the pack. They can reach no file, clock or network, ",
        "and are stopped if they take too long.",
      ),
      h("div", {}, button("Run the pack's scripts", allow, { class: "primary" })),
    ),
  );
  return place;
}
