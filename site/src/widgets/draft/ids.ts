/** The ids of questions. Embeds, links and learners' progress hang on them, so one is never given twice. */

import type { EditorOutlined, EditorPiece } from "../../engine";
import { ownKey } from "../../shell/open-pack";

const counter = /^# The next new question is q(\d{1,9})\b.*\n/m;

/** Each question's id. One that has none is named after its place, as the engine names it. */
export function idsOf(pieces: Pick<EditorPiece, "item">[]): string[] {
  const written = new Set(pieces.map(({ item }) => item.id));
  return pieces.map(({ item }, at) => {
    let id = `q${at + 1}`;
    while (written.has(id)) id += "-2";
    return item.id || id;
  });
}

/** What learners' progress is saved under: the course's id, or else a name made of its title and its questions' ids. */
export function courseKey({ fields, pieces }: EditorOutlined): string {
  return ownKey({ goldspan: 1, ...fields, items: idsOf(pieces).map((id) => ({ id })) });
}

function highestIn(pieces: EditorPiece[]): number {
  const numberOf = (id: string) => Number(/^q(\d{1,9})$/.exec(id)?.[1] ?? 0);
  return idsOf(pieces).reduce((highest, id) => Math.max(highest, numberOf(id)), 0);
}

/** The highest number that a draft shows to have been given to a question. */
export function lastGiven({ head, pieces }: EditorOutlined): number {
  return Math.max(highestIn(pieces), Number(counter.exec(head)?.[1] ?? 1) - 1);
}

/**
 * The head, with a comment on the next id where the questions no longer show it. As a part of the
 * text, that goes with the draft into a saved file and an export.
 */
export function countingFrom(last: number, { head, pieces }: EditorOutlined): string {
  const plain = head.replace(counter, "");
  if (last <= highestIn(pieces)) return plain;
  const comment = `# The next new question is q${last + 1}: earlier ids may still be in use.\n`;
  return plain.replace(/^.*\n$(?![\s\S])/m, (opening) => comment + opening);
}
