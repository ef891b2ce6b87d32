/** Draws one graded answer: as a line of a list, and in full. */

import { type Child, h } from "../../ui/dom";
import { evidence, verdictBadge } from "../../ui/evidence";
import { count } from "../../ui/format";
import { showInvisibles } from "../../ui/invisibles";
import { markedAnswer } from "../../ui/marks";
import type { Answer, Label } from "./types";

/** A person's mark, drawn unlike a verdict so that the two are never taken for each other. */
export function markBadge(label?: Label): Child {
  return label && h("span", { class: "own-mark" }, `Marked ${label}`);
}

/** Two lines of text between a badge and a mark. */
export function answerLine(lead: Child, a: Answer, under: (string | false | undefined)[]): Child {
  const text =
    a.answer === null ? h("i", { class: "muted" }, "no answer") : markedAnswer(a.answer, a.result);
  return [
    h("span", { class: "lead" }, lead),
    " ",
    h(
      "span",
      { class: "lines" },
      h("span", {}, text),
      " ",
      h("span", { class: "help" }, under.filter(Boolean).join(" · ")),
    ),
    " ",
    markBadge(a.mark),
  ];
}

export function answerRow(a: Answer): Child {
  const { id, item, verdict, reason, missing, forbidden_hits } = a.result;
  return answerLine(verdictBadge(verdict), a, [
    id,
    isUnmet(a) && `expected ${a.expect}`,
    forbidden_hits.length > 0 && `forbidden: ${forbidden_hits.join(", ")}`,
    reason ?? (missing.length > 0 && `missing: ${missing.join(", ")}`),
    a.question ?? item,
  ]);
}

function isUnmet({ expect, result }: Answer): boolean {
  return Boolean(expect) && expect !== result.verdict;
}

export type Fact = [name: string, value: Child];

/** The question, the evidence, and what else the table says of the answer. */
export function answerDetail(a: Answer, more: Fact[] = []): Child {
  const facts: Fact[] = [
    ["Gold", a.gold && quotations(a.gold)],
    ["Item", a.result.item],
    ["Expected", a.expect && `${a.expect}${isUnmet(a) ? ", which is not met" : ""}`],
    ["Label", a.label],
    ["Your mark", a.mark],
    ...more,
  ];
  return [
    a.question && h("p", { class: "asked", dir: "auto" }, a.question),
    evidence(a.answer, a.result),
    h(
      "dl",
      { class: "facts" },
      facts.map(([name, value]) => Boolean(value) && [h("dt", {}, name), h("dd", {}, value)]),
    ),
  ];
}

export function answerPlace({ row, result }: Answer): string {
  return `Row ${count(row)}${result.id === String(row) ? "" : ` · ${result.id}`}`;
}

export function quotations(texts: string[]): Child {
  const longest = 300;
  return texts.map((text, i) => [
    i > 0 && ", ",
    h(
      "q",
      { dir: "auto" },
      showInvisibles(text, 0, Math.min(text.length, longest)),
      text.length > longest && "…",
    ),
  ]);
}
