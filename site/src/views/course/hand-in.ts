/** The file that a learner hands in: a row for each question that they checked, with every try. */

import { packKey } from "../../shell/open-pack";
import { slug } from "../../ui/format";
import type { Progress } from "../../widgets/course/progress";

const columns = [
  "item",
  "learner",
  "course",
  "saved_at",
  "question",
  "earlier_answers",
  "answer",
  "tries",
  "revealed",
];

/** A question's text is there to be recognised, and an image in it would overflow a spreadsheet's cell. */
const embeddedImage = /\]\(data:[^)]*\)/g;

/** Null until a question has been checked. */
export function handIn(progress: Progress): { name: string; text: string } | null {
  const { pack } = progress;
  const learner = progress.learner.trim();
  const records = progress.all("items");
  const heading = [learner, packKey(pack), new Date().toISOString().replace(/\.\d+/, "")];
  const rows = (pack.items ?? []).flatMap(({ id, question = "" }) => {
    const { answer, earlier = [], tries = 0, revealed = false } = records.get(id) ?? {};
    if (answer === undefined) return [];
    const asked = question.replace(embeddedImage, "]()");
    return [[id, ...heading, asked, JSON.stringify(earlier), answer, `${tries}`, `${revealed}`]];
  });
  if (rows.length === 0) return null;
  const name = [slug(pack.title ?? "") || "my", slug(learner), "answers.csv"];
  const lines = [columns.map(quoted), ...rows.map((row) => row.map(cell))];
  return {
    name: name.filter(Boolean).join("-"),
    text: `\ufeff${lines.map((line) => `${line.join(",")}\r\n`).join("")}`,
  };
}

// The small engine writes no tables, so this follows the full one's format/table/write.go: the mark
// and the quoted header tell its reader to take the guards against formulas off again.
const formula = /^[' ]*[=+\-@\t\r]/;

function cell(text: string): string {
  return formula.test(text) || /[\p{Cc},";]/u.test(text) ? quoted(text) : text;
}

function quoted(text: string): string {
  return `"${formula.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
