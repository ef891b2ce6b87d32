/** The parts that the tables of checks, judged cases and flips share. */

import type { Checked, Problem } from "../../engine";
import { type Column, table } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { showInvisibles } from "../../ui/invisibles";
import { problemList } from "../../ui/problems";

/** What a scorer or a judge is shown. A missing answer is null. */
type Given = Pick<Checked, "inputs" | "answer">;

/** A value with its type in plain sight: a string has quotes, and its edge spaces show. */
export function value(v: unknown): Child {
  if (v === null) return h("i", { class: "muted" }, "missing");
  return h("code", {}, typeof v === "string" ? ['"', showInvisibles(v), '"'] : JSON.stringify(v));
}

/** A column for each of the lab's inputs, and one for the answer. */
export function givenColumns(rows: Given[]): Column<Given>[] {
  const inputs = Object.keys(rows[0]?.inputs ?? {}).map((name) => ({
    head: name.replace(/^./, (first) => first.toUpperCase()),
    cell: (row: Given) => value(row.inputs[name]),
  }));
  return [...inputs, { head: "Answer", cell: (row) => value(row.answer) }];
}

/** A cell's text with a smaller line under it. */
export function withRemark(text: Child, remark: Child): Child {
  return [text, remark ? h("div", { class: "help" }, remark) : null];
}

export function fault(problem: Problem): HTMLElement {
  return h("div", { class: "script-fault" }, problemList([problem]));
}

/** A table whose rows fold into labelled cards on a narrow screen, where its verdicts would scroll away. */
export function caseTable<Row>(caption: string, columns: Column<Row>[], rows: Row[]): HTMLElement {
  const element = table(caption, columns, rows);
  element.classList.add("cases");
  for (const cell of element.querySelectorAll("td")) {
    cell.dataset.head = String(columns[cell.cellIndex]?.head);
  }
  return element;
}

export function checksTable(caption: string, checks: Checked[]): HTMLElement {
  const columns: Column<Checked>[] = [
    { head: "Check", cell: (c) => withRemark(c.id, c.why) },
    ...givenColumns(checks),
    { head: "Expected", cell: (c) => c.expected },
    { head: "Got", cell: got },
    { head: "Result", cell: result },
  ];
  return caseTable(caption, columns, checks);
}

function got(c: Checked): Child {
  return [
    c.got ?? (c.skipped ? "not run" : "no verdict"),
    c.fault && fault(c.fault),
    c.printed && h("pre", { class: "printed", tabindex: 0 }, c.printed.replace(/\n$/, "")),
  ];
}

function result({ passed, skipped }: Checked): HTMLElement {
  if (skipped) return verdictBadge("unknown", "Skipped");
  return passed ? verdictBadge("pass", "Right") : verdictBadge("fail", "Wrong");
}
