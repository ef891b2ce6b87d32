import type { Note, Result, Verdict } from "../engine/types";
import { type Child, h } from "./dom";
import { percent, plural } from "./format";
import { showInvisibles } from "./invisibles";
import { phrase } from "./markdown";
import { tex } from "./markdown-math";
import { markedAnswer } from "./marks";

export const verdictNames: Record<Verdict, string> = {
  pass: "Pass",
  fail: "Fail",
  unknown: "Unknown",
};

const noteLabels: Record<string, string> = {
  near_miss: "Near miss",
  forgave: "Forgiven",
  inside_word: "Inside a word",
  negated: "Negated",
  out_of_order: "Out of order",
  hedged: "Hedged",
  read_as: "Read as",
};

/** A verdict as a sign and a word, so that it never rests on colour. */
export function verdictBadge(verdict: Verdict, label: Child = verdictNames[verdict]): HTMLElement {
  return h("span", { class: `verdict ${verdict}` }, label);
}

/** The verdict, the answer with its marks, and the same evidence as a list. */
export function evidence(answer: string | null, result: Result) {
  return h(
    "div",
    { class: "evidence", "data-verdict": result.verdict },
    h("p", { class: "outcome" }, verdictBadge(result.verdict), " ", summary(result)),
    answer !== null && h("p", { class: "quoted" }, markedAnswer(answer, result)),
    evidenceList(result),
  );
}

export function evidenceList(result: Result): HTMLElement | null {
  return lineList(lines(result));
}

/** The evidence as one passage, to be announced. */
export function spokenEvidence(result: Result): string {
  return spokenLines([verdictNames[result.verdict], summary(result)], lines(result));
}

/** One piece of evidence. Its kind is its class. */
export interface Line {
  kind: string;
  label?: Child;
  body: Child;
}

export function lineList(lines: Line[]): HTMLElement | null {
  const items = lines.map(({ kind, label, body }) =>
    h(
      "li",
      { class: kind },
      label && [h("span", { class: "label" }, label), " "],
      h("div", {}, body),
    ),
  );
  return items.length > 0 ? h("ul", { class: "evidence-list" }, items) : null;
}

export function spokenLines(opening: string[], lines: Line[]): string {
  const said = lines.map(({ label, body }) => h("div", {}, label, ": ", body).textContent);
  return [...opening, ...said]
    .filter(Boolean)
    .map((sentence) => (/[.?!。？！]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}

/** How many of the ideas were found, or why there is no verdict. */
export function summary(result: Result): string {
  const { score } = result;
  return [count(result), score > 0 && score < 1 && `Score: ${percent(score)}.`]
    .filter(Boolean)
    .join(" ");
}

function count({ verdict, reason, found, needed, forbidden_hits, parts, picked }: Result): string {
  if (reason) return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}`;
  if (parts) return `${found} of ${plural(needed, "part")} right.`;
  if (picked) return `Picks ${picked.join(", ")}.`;
  if (needed === 0) return "";
  const ideas = `${Math.min(found, needed)} of ${plural(needed, "idea")} found`;
  if (verdict === "pass" || forbidden_hits.length === 0) return `${ideas}.`;
  return `${ideas}, ${found > 0 ? "but" : "and"} something in the answer is ruled out.`;
}

function lines(result: Result): Line[] {
  const marked = (kind: string) =>
    result.marks.filter((mark) => mark.kind === kind).map((mark) => mark.text);
  const quoting = (kind: string, label: string, texts: string[]): Line[] =>
    texts.length > 0 ? [{ kind, label, body: quotations(texts) }] : [];
  const onlyCase = (note: Note) => note.minor && note.code === "forgave";
  return [
    ...(result.parts ?? []).map(partLine),
    ...quoting("extracted", "Graded part", marked("extracted")),
    ...quoting("required", "Found", marked("required")),
    ...quoting("forbidden", "Forbidden", marked("forbidden")),
    ...quoting("forbidden", "Wrong pick", result.picked ? result.forbidden_hits : []),
    ...quoting("missing", "Missing", result.parts ? [] : result.missing),
    ...result.notes.filter((note) => !onlyCase(note)).map(noteLine),
    ...(result.notes.some(onlyCase) ? [caseLine] : []),
    ...result.hints.map((hint) => ({ kind: "hint", label: "Hint", body: phrase(hint) })),
  ];
}

function partLine(part: Result, at: number): Line {
  const body = [`${verdictNames[part.verdict]}. ${summary(part)} `, evidenceList(part)];
  return { kind: `part ${part.verdict}`, label: `Part ${at + 1}`, body };
}

function noteLine({ code, text, tex: source }: Note): Line {
  const label = noteLabels[code] ?? "Note";
  if (code === "read_as") return { kind: "read", label, body: (source && tex(source)) || text };
  if (code !== "forgave") return { kind: "near", label, body: text };
  return { kind: "forgave", label, body: text.replace(/^Forgiven in/, "In") };
}

/** Stands for all the notes that say only that case differs. */
const caseLine: Line = { kind: "forgave", label: "Forgiven", body: "Upper and lower case." };

const longestQuotation = 200;

function quotations(texts: string[]): Child {
  return [...new Set(texts)].map((text, i) => [
    i > 0 && ", ",
    h("q", { dir: "auto" }, quotation(text)),
  ]);
}

/** A piece of an answer, cut short if it is long. */
export function quotation(text: string): Child {
  return [
    showInvisibles(text, 0, Math.min(text.length, longestQuotation)),
    text.length > longestQuotation && "…",
  ];
}
