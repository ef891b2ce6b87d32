/** Draws one graded answer: as a line of a list, and in full. */

import type { GradedAnswer } from "../../engine";
import { type Child, h } from "../../ui/dom";
import { evidence, verdictBadge } from "../../ui/evidence";
import { count, percent } from "../../ui/format";
import { showInvisibles } from "../../ui/invisibles";
import { markedAnswer } from "../../ui/marks";

/** A person's mark, drawn unlike a verdict so that the two are never taken for each other. */
function markBadge(label?: string): Child {
  return label && h("span", { class: "own-mark" }, `Marked ${label}`);
}

/** Two lines of text between a badge and a mark. */
export function answerLine(
  lead: Child,
  a: GradedAnswer,
  under: (string | false | undefined)[],
  who?: string,
): Child {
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
      h(
        "span",
        { class: "help" },
        who && h("span", { class: "names" }, `${who} · `),
        under.filter(Boolean).join(" · "),
      ),
    ),
    " ",
    markBadge(a.mark),
  ];
}

export function answerRow(a: GradedAnswer): Child {
  const { id, item, verdict, reason, missing, forbidden_hits, score, doubtful } = a.result;
  return answerLine(
    verdictBadge(verdict),
    a,
    [
      verdict === "fail" && score > 0 && `score ${percent(score)}`,
      doubtful && "doubtful",
      isUnmet(a) && `expected ${a.expect}`,
      forbidden_hits.length > 0 && `forbidden: ${forbidden_hits.join(", ")}`,
      reason ?? (missing.length > 0 && `missing: ${missing.join(", ")}`),
      a.question ?? item,
    ],
    a.learner ?? id,
  );
}

function isUnmet({ expect, result }: GradedAnswer): boolean {
  return Boolean(expect) && expect !== result.verdict;
}

export type Fact = [name: string, value: Child];

/** The question, the evidence, and what else the table says of the answer. A hidden verdict has no evidence. */
export function answerDetail(a: GradedAnswer, more: Fact[] = [], hidden = false): Child {
  const { verdict, score } = a.result;
  const facts: Fact[] = [
    ["Gold", a.gold && quotations(a.gold)],
    ["Score", verdict === "fail" && score > 0 && percent(score)],
    ["Earlier tries", a.earlier && quotations(a.earlier)],
    ["Item", a.result.item],
    ["Expected", a.expect && `${a.expect}${isUnmet(a) ? ", which is not met" : ""}`],
    ["Label", a.label],
    ["Your mark", a.mark],
    ...more,
  ];
  return [
    a.question && h("p", { class: "posed", dir: "auto" }, a.question),
    hidden
      ? h("p", { class: "quoted" }, markedAnswer(a.answer ?? "", a.result))
      : evidence(a.answer, a.result),
    h(
      "dl",
      { class: "facts" },
      facts.map(([name, value]) => Boolean(value) && [h("dt", {}, name), h("dd", {}, value)]),
    ),
  ];
}

export function answerPlace({ row, file, learner, result }: GradedAnswer): Child {
  const names = [file, learner ?? (result.id !== String(row) && result.id)].filter(Boolean);
  return [
    `Row ${count(row)}`,
    h(
      "span",
      { class: "names" },
      names.map((name) => ` · ${name}`),
    ),
  ];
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
