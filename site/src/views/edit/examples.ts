import type { EditorGradedExample, Example, Question } from "../../engine";
import { checkbox, field, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { evidenceList, verdictBadge } from "../../ui/evidence";
import type { Editing } from "./answer/editing";
import { optionOf } from "./answer/kinds";
import { listOf, textsOf } from "./answer/listed";
import { textArea, textInput } from "./inputs";
import { moreOptions, type Row, Rows } from "./rows";

const expectations = [
  ["pass", "Should pass"],
  ["fail", "Should fail"],
  ["unknown", "Should be unknown"],
] as const;

/** The examples of a question, each with the verdict that it gets. */
export function exampleRows({ item, change }: Editing) {
  const element = h("div");
  let rows: Rows<Example>;
  let shape: string | undefined;

  /** Draws the rows anew if the question now takes its answer in other fields. */
  function followShape(): void {
    const now = JSON.stringify([Boolean(item().choices), item().parts?.map(menuOf)]);
    if (now === shape) return;
    shape = now;
    rows = new Rows<Example>({
      legend: "Examples",
      help: "Answers that you have judged yourself. They are graded again as you type.",
      noun: "example",
      values: item().examples ?? [],
      least: item().choices || item().parts ? 0 : 1,
      blank: () => ({ answer: "", expect: "pass" }),
      isBlank: ({ answer, expect, name }) => answer === "" && expect === "pass" && !name,
      draw: (row) => drawExample(row, item()),
      onChange: (examples, done) => change({ examples }, done),
    });
    fill(element, rows.element);
  }

  function showGrades(graded: EditorGradedExample[]): void {
    for (const place of element.querySelectorAll(".graded")) fill(place);
    for (const [i, row] of rows.filled.entries()) {
      const place = row.element.querySelector(".graded");
      if (place && graded[i]) fill(place, grade(row.value, graded[i]));
    }
  }

  followShape();
  return { element, followShape, showGrades };
}

/** The options of a part of which one is picked. */
function menuOf({ choices, multiple }: Question): string[] | undefined {
  const options = choices?.map(optionOf);
  const several = multiple || (options ?? []).filter(({ correct }) => correct).length > 1;
  return several ? undefined : options?.map(({ text }) => text);
}

/** A field for each part. */
function partAnswers(row: Row<Example>, parts: Question[], onAnswer: (answer: string) => void) {
  const given = textsOf(row.value.answer ?? "");
  const texts = parts.map((_, i) => given[i] ?? "");
  const fields = parts.map((part, i) => {
    const set = (text: string) => {
      texts[i] = text;
      onAnswer(listOf(texts));
    };
    const [name, text = "", menu] = [`Part ${i + 1}`, texts[i], menuOf(part)];
    const control = menu
      ? select([["", `${name}: none`], ...new Set([...menu, text].filter(Boolean))], text, set)
      : textInput(text, set, { placeholder: name });
    return row.named(control, `${name} of`);
  });
  const element = h("fieldset", { class: "settings" }, fields);
  return { element: row.named(element), answer: () => listOf(texts) };
}

/** An example's verdict, with the evidence where it is not the one expected. */
export function grade({ expect }: Example, { result, holds }: EditorGradedExample): Child {
  const remark = holds
    ? h("span", { class: "help" }, "as expected")
    : h(
        "strong",
        { class: "unexpected" },
        `but should ${expect === "unknown" ? "be " : ""}${expect}`,
      );
  return [h("p", {}, verdictBadge(result.verdict), " ", remark), !holds && evidenceList(result)];
}

function drawExample(row: Row<Example>, { parts, choices }: Question): Child {
  const set = (change: Partial<Example>) => row.set({ ...row.value, ...change });
  const { answer, expect } = row.value;
  const text = textArea(answer ?? "", (answer) => set({ answer }), { rows: 1 });
  const input = parts
    ? partAnswers(row, parts, (answer) => set({ answer }))
    : { element: row.named(text), answer: () => text.value };
  const showMissing = (missing: boolean) => {
    input.element.disabled = missing;
    text.placeholder = missing
      ? "(no answer at all)"
      : choices
        ? "A letter, or a choice's text"
        : "";
  };
  showMissing(answer === null);
  const { toggle, panel } = moreOptions(row, () => [
    field(
      "Name",
      textInput(row.value.name, (name) => set({ name })),
    ),
    checkbox("The answer is missing", row.value.answer === null, (missing) => {
      showMissing(missing);
      set({ answer: missing ? null : input.answer() });
    }),
  ]);
  const expected = select(expectations, expect, (expect) => set({ expect }));
  return [
    h("div", { class: "line" }, input.element, toggle, row.remover),
    h(
      "div",
      { class: "expectation" },
      row.named(expected, "Expected verdict of"),
      h("div", { class: "graded" }),
    ),
    panel,
  ];
}
