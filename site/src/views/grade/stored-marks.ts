/** A person's marks on one table, as the browser keeps them. */

import { isRecord, load, save } from "../../ui/storage";
import type { Label } from "./types";

export interface Mark {
  item: string;
  answer: string;
  label: Label;
}

interface Stored {
  format: 1;
  /** Oldest first. Of two that fold to the same answer the later wins, so a removal is a mark too. */
  marks: Mark[];
}

function isStored(value: unknown): boolean {
  const isMark = (mark: unknown) =>
    isRecord(mark) &&
    [mark.item, mark.answer, mark.label].every((text) => typeof text === "string");
  return (
    isRecord(value) && value.format === 1 && Array.isArray(value.marks) && value.marks.every(isMark)
  );
}

export function loadMarks(table: string): Mark[] {
  return load<Stored>(`marks:${table}`, isStored)?.marks ?? [];
}

/** Adds to what is stored now, which another tab may have changed. Tells whether they outlast this visit. */
export function addMarks(table: string, added: Mark[]): boolean {
  const answers = new Set(added.map(({ answer }) => answer));
  const identity = ({ item, answer }: Mark) => JSON.stringify([item, answer]);
  const replaced = new Set(added.map(identity));
  const kept = loadMarks(table).filter(
    (mark) => !answers.has(mark.answer) || !replaced.has(identity(mark)),
  );
  return save(`marks:${table}`, { format: 1, marks: [...kept, ...added] } satisfies Stored);
}
