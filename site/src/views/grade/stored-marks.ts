/** A person's marks as the browser keeps them: under the table on which each was made. */

import type { AnswerMark, MarkStore } from "../../engine";
import { isRecord, keysUnder, load, save } from "../../ui/storage";

const prefix = "marks:";

interface Stored {
  format: 1;
  /** Oldest first. Of two that fold to the same answer the later wins, so a removal is a mark too. */
  marks: AnswerMark[];
}

/** The tables with marks that are neither in the browser's storage nor in a download. */
const atRisk = new Set<string>();
let lasting = true;
let lastTime = 0;

function isStored(value: unknown): boolean {
  const isMark = (mark: unknown) => {
    if (!isRecord(mark)) return false;
    const { item, answer, label, question = "", at = 0, drawn = false } = mark;
    const texts = [item, answer, label, question].every((text) => typeof text === "string");
    return texts && typeof at === "number" && typeof drawn === "boolean";
  };
  return (
    isRecord(value) && value.format === 1 && Array.isArray(value.marks) && value.marks.every(isMark)
  );
}

function loadMarks(table: string): AnswerMark[] {
  return load<Stored>(prefix + table, isStored)?.marks ?? [];
}

/** The marks of every table. The engine tells which of them are on the open one's answers. */
export function loadStores(): MarkStore[] {
  const tables = keysUnder(prefix).map((key) => key.slice(prefix.length));
  return tables.sort().map((table) => ({ table, marks: loadMarks(table) }));
}

/** Tells whether the marks outlast this visit. */
export function replaceStore({ table, marks }: MarkStore): boolean {
  return save(prefix + table, { format: 1, marks } satisfies Stored);
}

/** Adds to what is stored now, which another tab may have changed. */
export function addMarks(table: string, added: AnswerMark[]): void {
  const answers = new Set(added.map(({ answer }) => answer));
  const identity = ({ item, question, answer }: AnswerMark) =>
    JSON.stringify([item, question, answer]);
  const replaced = new Set(added.map(identity));
  const kept = loadMarks(table).filter(
    (mark) => !answers.has(mark.answer) || !replaced.has(identity(mark)),
  );
  lastTime = Math.max(Date.now(), lastTime + 1);
  const marks = [...kept, ...added.map((mark) => ({ ...mark, at: lastTime }))];
  lasting = replaceStore({ table, marks });
  setAtRisk(table, !lasting);
}

/** False if the latest mark could not be written to the browser's storage. */
export function marksAreLasting(): boolean {
  return lasting;
}

/** While a table's marks are at risk, the browser asks before it leaves the page. */
export function setAtRisk(table: string, risk: boolean): void {
  if (risk) atRisk.add(table);
  else atRisk.delete(table);
  if (atRisk.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}

function ask(event: Event): void {
  event.preventDefault();
}
