import type { Note, Result, Verdict } from "../engine/types";
import { type Child, h } from "./dom";
import { showInvisibles } from "./invisibles";
import { phrase } from "./markdown";
import { markedAnswer } from "./marks";

export interface EvidenceOptions {
  /** False keeps the missing spans back, as for a learner who has not asked for the answer. */
  reveal?: boolean;
}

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
};

/** A verdict as a sign and a word, so that it never rests on colour. */
export function verdictBadge(verdict: Verdict, label: Child = verdictNames[verdict]): HTMLElement {
  return h("span", { class: `verdict ${verdict}` }, label);
}

/** The verdict, the answer with its marks, and the same evidence as a list. */
export function evidence(answer: string | null, result: Result, options?: EvidenceOptions) {
  return h(
    "div",
    { class: "evidence", "data-verdict": result.verdict },
    h("p", { class: "outcome" }, verdictBadge(result.verdict), " ", summary(result)),
    answer !== null && h("p", { class: "quoted" }, markedAnswer(answer, result)),
    evidenceList(result, options),
  );
}

export function evidenceList(result: Result, options?: EvidenceOptions): HTMLElement | null {
  const items = lines(result, options).map(({ kind, label, body }) =>
    h("li", { class: kind }, h("span", { class: "label" }, label), " ", h("span", {}, body)),
  );
  return items.length > 0 ? h("ul", { class: "evidence-list" }, items) : null;
}

/** The evidence as one passage, to be announced. */
export function spokenEvidence(result: Result, options?: EvidenceOptions): string {
  const said = lines(result, options).map(
    ({ label, body }) => `${label}: ${h("span", {}, body).textContent}`,
  );
  return [verdictNames[result.verdict], summary(result), ...said]
    .filter(Boolean)
    .map((sentence) => (/[.?!]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}

/** How many of the ideas were found, or why there is no verdict. */
export function summary({ verdict, reason, found, needed, forbidden_hits }: Result): string {
  if (reason) return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}`;
  if (needed === 0) return "";
  const ideas = `${Math.min(found, needed)} of ${needed} ${needed === 1 ? "idea" : "ideas"} found`;
  if (verdict === "pass" || forbidden_hits.length === 0) return `${ideas}.`;
  return `${ideas}, ${found > 0 ? "but" : "and"} something in the answer is ruled out.`;
}

interface Line {
  kind: string;
  label: string;
  body: Child;
}

function lines(result: Result, { reveal = true }: EvidenceOptions = {}): Line[] {
  const marked = (kind: string) =>
    result.marks.filter((mark) => mark.kind === kind).map((mark) => mark.text);
  const quoting = (kind: string, label: string, texts: string[]): Line[] =>
    texts.length > 0 ? [{ kind, label, body: quotations(texts) }] : [];
  return [
    ...quoting("extracted", "Graded part", marked("extracted")),
    ...quoting("required", "Found", marked("required")),
    ...quoting("forbidden", "Forbidden", marked("forbidden")),
    ...quoting("missing", "Missing", reveal ? result.missing : []),
    ...result.notes.filter((note) => !note.minor).map(noteLine),
    ...(result.notes.some((note) => note.minor) ? [caseLine] : []),
    ...result.hints.map((hint) => ({ kind: "hint", label: "Hint", body: phrase(hint) })),
  ];
}

function noteLine({ code, text }: Note): Line {
  const label = noteLabels[code] ?? "Note";
  if (code !== "forgave") return { kind: "near", label, body: text };
  return { kind: "forgave", label, body: text.replace(/^Forgiven in/, "In") };
}

/** Stands for all the notes that say only that case differs. */
const caseLine: Line = { kind: "forgave", label: "Forgiven", body: "Upper and lower case." };

const longestQuotation = 200;

function quotations(texts: string[]): Child {
  return [...new Set(texts)].map((text, i) => [
    i > 0 && ", ",
    h(
      "q",
      { dir: "auto" },
      showInvisibles(text, 0, Math.min(text.length, longestQuotation)),
      text.length > longestQuotation && "…",
    ),
  ]);
}
