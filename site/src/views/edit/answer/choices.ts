import type { ChoiceOptions } from "../../../engine";
import { checkbox, field } from "../../../ui/controls";
import { type Child, h } from "../../../ui/dom";
import { percent } from "../../../ui/format";
import { withoutEmpty } from "../../../widgets/draft/session";
import { onEnter, percentInput, proseInput } from "../inputs";
import { moreOptions, type Row, Rows } from "../rows";
import type { Editing } from "./editing";
import { optionOf } from "./kinds";

export function choiceRows({ item, change }: Editing): HTMLElement {
  return new Rows<ChoiceOptions>({
    legend: "Choices",
    help: "Tick the right one. If you tick several, a learner must pick them all.",
    noun: "choice",
    values: item().choices?.map(optionOf) ?? [],
    least: item().choices ? 2 : 3,
    blank: () => ({ text: "" }),
    isBlank: ({ text }) => !text.trim(),
    draw: drawChoice,
    onChange: (choices, done) => change({ choices: choices.map(withoutEmpty) }, done),
  }).element;
}

export function multipleSwitch({ item, change }: Editing): HTMLElement {
  return checkbox(
    "Let a learner tick several, even if one is right",
    !!item().multiple,
    (multiple) => change({ multiple }),
  );
}

function drawChoice(row: Row<ChoiceOptions>): Child {
  const describe = ({ credit, hint }: ChoiceOptions) =>
    [credit && `earns ${percent(credit)}`, hint && "has a hint"].filter(Boolean).join(" · ");
  const summary = h("p", { class: "help" }, describe(row.value));
  const set = (change: Partial<ChoiceOptions>) => {
    row.set({ ...row.value, ...change });
    summary.textContent = describe(row.value);
  };
  const text = proseInput(row.value.text, (text) => set({ text }), {
    onkeydown: onEnter(row.next),
  });
  const correct = h("input", {
    type: "checkbox",
    checked: Boolean(row.value.correct),
    onchange: () => set({ correct: correct.checked }),
  });
  const { toggle, panel } = moreOptions(row, () => [
    field(
      "Hint for this choice",
      proseInput(row.value.hint, (hint) => set({ hint })),
      "Shown to whoever picks it.",
    ),
    field(
      "Credit, in per cent",
      percentInput(row.value.credit, (credit) => set({ credit: credit || undefined }), {
        min: -100,
        placeholder: "0",
      }),
      "What it adds to an answer that is not wholly right. Below 0 it takes away.",
    ),
  ]);
  const tick = h("label", { class: "check" }, row.named(correct, "Correct:"));
  return [h("div", { class: "line" }, tick, row.named(text), toggle, row.remover), summary, panel];
}
