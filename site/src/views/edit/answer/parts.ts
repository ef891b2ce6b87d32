import type { Question } from "../../../engine";
import { button, field, select } from "../../../ui/controls";
import { type Child, fill, h } from "../../../ui/dom";
import { plural } from "../../../ui/format";
import { numberInput, proseInput } from "../inputs";
import { moreOptions, type Row, Rows } from "../rows";
import { contractFields } from "./contract";
import { type Editing, within } from "./editing";
import { kindSwitch } from "./kind-switch";
import { type AnswerKind, kindOf, simpleKinds } from "./kinds";
import { withoutPart } from "./listed";
import { matchingFields, matchingKeys } from "./matching";

/** The question's own field, in which the blanks stand. */
export interface Sentence {
  insert(text: string): void;
  show(text: string): void;
}

/** As in the engine, double brackets straight after a name or a bracket are code. */
const blank = /(?<![\p{L}\p{N})\]\\])\[\[(\d+)\]\]/gu;

export function partRows(editing: Editing, sentence: Sentence): HTMLElement {
  const rows: Rows<Question> = new Rows<Question>({
    legend: "Parts",
    help: "Part 1 is answered where [[1]] stands in the question, or else below it.",
    noun: "part",
    values: editing.item().parts ?? [],
    least: 0,
    blank: () => ({}),
    isBlank: () => false,
    draw: (row) =>
      drawPart(row, within(editing, row), () =>
        sentence.insert(`[[${rows.filled.indexOf(row) + 1}]]`),
      ),
    onChange(parts, done, removed) {
      if (removed === undefined) return editing.change({ parts }, done);
      const { question = "", examples } = editing.item();
      const renumbered = question.replace(blank, (typed, n) => {
        if (n - 1 === removed) return "…";
        return n - 1 > removed ? `[[${n - 1}]]` : typed;
      });
      sentence.show(renumbered);
      editing.change(
        { parts, question: renumbered, examples: withoutPart(examples, removed) },
        done,
      );
    },
  });
  rows.element.classList.add("part-list");
  return rows.element;
}

function drawPart(row: Row<Question>, outer: Editing, insertBlank: () => void): Child {
  const summary = h("p", { class: "help" });
  const body = h("div", { class: "stack tight" });
  const folded = h("div", { class: "stack tight" });
  const editing: Editing = {
    ...outer,
    change(keys, done) {
      outer.change(keys, done);
      describe();
    },
  };
  const { item, change } = editing;
  let kind = kindOf(row.value);
  let drawFolded = () => {};

  function describe(): void {
    const { points, hint } = item();
    const set = matchingKeys.filter((key) => key in item());
    summary.textContent = [points && plural(points, "point"), hint && "has a hint", ...set]
      .filter(Boolean)
      .join(" · ");
  }

  function draw(): void {
    const fields = contractFields(editing, kind, false);
    const labelled = Boolean(item().question);
    const label = () =>
      field(
        "Label",
        proseInput(item().question, (question) => change({ question })),
      );
    fill(body, labelled && label(), fields.shown);
    drawFolded = () =>
      fill(
        folded,
        !labelled && label(),
        field(
          "Points",
          numberInput(item().points, (points) => change({ points }), { min: 0, placeholder: "1" }),
        ),
        field(
          "Hint for this part",
          proseInput(item().hint, (hint) => change({ hint })),
        ),
        fields.folded(),
        kind !== "choices" && matchingFields(editing, kind, "As the question"),
      );
    if (folded.parentNode) drawFolded();
    describe();
  }

  const switchTo = kindSwitch(editing, kind);
  const choice = select<AnswerKind>(simpleKinds, kind, (to) => {
    kind = to;
    switchTo(to);
    draw();
  });
  const { toggle, panel } = moreOptions(row, () => {
    drawFolded();
    return folded;
  });
  const insert = button("Blank", insertBlank, {
    class: "small quiet",
    title: "Insert its blank in the question",
  });
  draw();
  const head = h(
    "div",
    { class: "line part-head" },
    row.named(choice, "Type of"),
    row.named(insert, "Insert blank of"),
    toggle,
    row.remover,
  );
  return row.named(h("div", { class: "stack tight", role: "group" }, head, summary, body, panel));
}
