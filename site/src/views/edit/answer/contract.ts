import type { Question } from "../../../engine";
import { field } from "../../../ui/controls";
import { type Child, h } from "../../../ui/dom";
import { linesInput, percentInput, proseInput } from "../inputs";
import { type Row, Rows } from "../rows";
import { choiceRows, multipleSwitch } from "./choices";
import { type Editing, within } from "./editing";
import type { AnswerKind } from "./kinds";
import type { SpanKind } from "./span-model";
import { spanRows } from "./spans";

const helps: Partial<Record<AnswerKind, string>> = {
  any: "One word or phrase a box.",
  number: "It counts however it is written, but not as one guess of several.",
  quantity: "A number with its unit. The same amount in another unit counts too.",
  math: "Plain or in LaTeX. Anything equal to it counts.",
};

/**
 * The fields for what the answer to a question or a part must be. Whatever has something in it is
 * shown, and the rest is `folded`. `roomy` is for a whole question.
 */
export function contractFields(editing: Editing, answer: AnswerKind, roomy: boolean) {
  if (answer === "choices") {
    const { multiple } = editing.item();
    return {
      shown: [choiceRows(editing), (roomy || multiple) && multipleSwitch(editing)],
      folded: () => !roomy && !multiple && multipleSwitch(editing),
    };
  }
  const kind = answer as SpanKind;
  const { required, forbidden, or, exact } = editing.item();
  const alone = !required && Boolean(or);
  const groups: [inSight: unknown, draw: () => Child][] = [
    [exact, () => exactField(editing)],
    [
      !alone,
      () =>
        spanRows(editing, {
          role: "required",
          legend: "The answer must have",
          help: roomy ? helps[answer] : undefined,
          kind,
          offered: true,
          roomy,
        }),
    ],
    [or, () => ruleRows(editing, kind, alone ? "Ways to pass" : "Other ways to pass")],
    [
      forbidden || roomy,
      () =>
        spanRows(editing, {
          role: "forbidden",
          legend: "It must not have",
          kind,
          offered: kind === "any" && !alone,
        }),
    ],
  ];
  return {
    shown: groups.map(([inSight, draw]) => Boolean(inSight) && draw()),
    folded: () => groups.map(([inSight, draw]) => !inSight && draw()),
  };
}

function exactField({ item, change }: Editing): Child {
  return field(
    "Exact answers",
    linesInput(item().exact, (exact) => change({ exact })),
    "One a line. The whole answer must be one of them, byte for byte.",
  );
}

type AnyRule = Question & { credit?: number };

function ruleRows(editing: Editing, kind: SpanKind, legend: string): HTMLElement {
  const rows = new Rows<AnyRule>({
    legend,
    help: "One rule that holds is enough. What the question itself forbids binds them all.",
    noun: "rule",
    values: editing.item().or ?? [],
    least: 0,
    blank: () => ({}),
    isBlank: (rule) => Object.keys(rule).length === 0,
    draw: (row) => drawRule(row, within(editing, row), kind),
    onChange: (or, done) => editing.change({ or }, done),
  });
  return rows.element;
}

function drawRule(row: Row<AnyRule>, editing: Editing, kind: SpanKind): Child {
  const setCredit = (credit?: number) => {
    const { credit: _, ...rest } = row.value;
    row.set(credit === undefined || credit === 1 ? rest : { ...rest, credit });
  };
  const rule = h(
    "div",
    { class: "inset stack tight", role: "group" },
    spanRows(editing, { role: "required", legend: "Must have", kind, offered: true }),
    spanRows(editing, { role: "forbidden", legend: "Must not have", kind, offered: false }),
    h(
      "div",
      { class: "settings" },
      field(
        "Credit, in per cent",
        percentInput(row.value.credit, setCredit, { min: 0, placeholder: "100" }),
      ),
      field(
        "Hint for this rule",
        proseInput(row.value.hint, (hint) => editing.change({ hint })),
      ),
    ),
  );
  return h("div", { class: "line" }, row.named(rule), row.remover);
}
