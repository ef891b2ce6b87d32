import type { Result } from "../engine/types";
import { type Child, h } from "./dom";
import { plural } from "./format";
import { showInvisibles } from "./invisibles";

type Evidence = Pick<Result, "marks" | "notes">;

interface Stretch {
  kind: string;
  start: number;
  end: number;
}

const titles: Record<string, string> = {
  required: "required",
  forbidden: "forbidden",
  extracted: "the part that was graded",
  near: "near miss",
};

/** A longer unmarked passage is cut down to its two ends. */
const longestPassage = 1200;

/**
 * An answer with its evidence marked in place. Each kind of mark has a line style of its own,
 * and a title in an author's terms unless `titled` is false.
 */
export function markedAnswer(answer: string, evidence: Evidence, titled = true): HTMLElement {
  const marks = stretches(evidence);
  const edges = marks.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, answer.length, ...edges])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, i) => {
    const start = cuts[i] ?? 0;
    const over = marks.filter((mark) => mark.start <= start && end <= mark.end);
    const kinds = [...new Set(over.map((mark) => mark.kind))];
    const text = passage(answer, start, end);
    const title = titled && kinds.map((kind) => titles[kind]).join(", ");
    return kinds.length > 0 ? h("mark", { class: kinds.join(" "), title }, text) : text;
  });
  const blank = h("span", { class: "aside" }, "(no text)");
  return h("span", { class: "marked", dir: "auto" }, answer === "" ? blank : pieces);
}

function stretches({ marks, notes }: Evidence): Stretch[] {
  const near = notes
    .filter((note) => !["forgave", "read_as"].includes(note.code) && note.end > note.start)
    .map(({ start, end }) => ({ kind: "near", start, end }));
  return [...marks, ...near];
}

function passage(answer: string, start: number, end: number): Child {
  if (end - start <= longestPassage) return showInvisibles(answer, start, end);
  const whole = (place: number) => place + (/[\udc00-\udfff]/.test(answer[place] ?? "") ? 1 : 0);
  const from = whole(start + longestPassage / 3);
  const to = whole(end - longestPassage / 3);
  return [
    showInvisibles(answer, start, from),
    h("span", { class: "aside" }, ` … ${plural(to - from, "more character")} … `),
    showInvisibles(answer, to, end),
  ];
}
