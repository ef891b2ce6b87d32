import type { Example } from "../../engine";
import { checkbox, field, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { evidenceList, verdictBadge } from "../../ui/evidence";
import type { GradedExample } from "../../widgets/draft/types";
import { textArea, textInput } from "./inputs";
import { moreOptions, type Row, Rows } from "./rows";

const expectations = [
  ["pass", "Should pass"],
  ["fail", "Should fail"],
  ["unknown", "Should be unknown"],
] as const;

/** The examples of a question, each with the verdict that it gets. */
export function exampleRows(
  examples: Example[] | undefined,
  onChange: (examples: Example[], done?: string) => void,
) {
  const rows = new Rows<Example>({
    legend: "Examples",
    help: "Answers that you have judged yourself. They are graded again as you type.",
    noun: "example",
    values: examples ?? [],
    least: 1,
    blank: () => ({ answer: "", expect: "pass" }),
    isBlank: ({ answer, expect, name }) => answer === "" && expect === "pass" && !name,
    draw: drawExample,
    onChange,
  });
  const showGrades = (graded: GradedExample[]) => {
    for (const place of rows.element.querySelectorAll(".graded")) fill(place);
    for (const [i, row] of rows.filled.entries()) {
      const place = row.element.querySelector(".graded");
      if (place && graded[i]) fill(place, grade(row.value, graded[i]));
    }
  };
  return { element: rows.element, showGrades };
}

/** An example's verdict, with the evidence where it is not the one expected. */
export function grade({ expect }: Example, { result, holds }: GradedExample): Child {
  const remark = holds
    ? h("span", { class: "help" }, "as expected")
    : h(
        "strong",
        { class: "unexpected" },
        `but should ${expect === "unknown" ? "be " : ""}${expect}`,
      );
  return [h("p", {}, verdictBadge(result.verdict), " ", remark), !holds && evidenceList(result)];
}

function drawExample(row: Row<Example>): Child {
  const set = (change: Partial<Example>) => row.set({ ...row.value, ...change });
  const { answer, expect } = row.value;
  const text = textArea(answer ?? "", (answer) => set({ answer }), { rows: 1 });
  const showMissing = (missing: boolean) => {
    text.disabled = missing;
    text.placeholder = missing ? "(no answer at all)" : "";
  };
  showMissing(answer === null);
  const { toggle, panel } = moreOptions(row, () => [
    field(
      "Name",
      textInput(row.value.name, (name) => set({ name })),
    ),
    checkbox("The answer is missing", row.value.answer === null, (missing) => {
      showMissing(missing);
      set({ answer: missing ? null : text.value });
    }),
  ]);
  const expected = select(expectations, expect, (expect) => set({ expect }));
  return [
    h("div", { class: "line" }, row.named(text), toggle, row.remover),
    h(
      "div",
      { class: "expectation" },
      row.named(expected, "Expected verdict of"),
      h("div", { class: "graded" }),
    ),
    panel,
  ];
}
