/** Changes to the draft of a pack from outside the editor. */

import { type EditorAmendment, engine, type Pack, type Question } from "../../engine";
import { ownKey, setOpenPack } from "../../shell/open-pack";
import { courses } from "../../shell/page";
import { navigate } from "../../shell/router";
import { courseKey, idsOf } from "./ids";
import {
  courseSession,
  fileSession,
  newCourseId,
  openSession,
  storedSession,
  take,
} from "./open-draft";
import { type Session, withoutEmpty } from "./session";
import { listDrafts } from "./store";

/** An answer to the question with this id, or to one of its parts, counted from 0. */
export interface GivenAnswer {
  item: string;
  part?: number;
  answer: string;
}

export interface Amended {
  pack: Pack;
  /** What was done, as a sentence. */
  done: string;
  undo(): Promise<Pack>;
}

/** Makes an answer pass, in the pack's draft, which is started if there is none. */
export function acceptAnswer(pack: Pack, { item, ...given }: GivenAnswer): Promise<Amended> {
  return amend(pack, item, given, "The answer is accepted");
}

export function hintAnswer(
  pack: Pack,
  { item, ...given }: GivenAnswer,
  hint: string,
): Promise<Amended> {
  if (!hint.trim()) return Promise.reject(new Error("Write the hint first."));
  return amend(pack, item, { ...given, hint: hint.trim() }, "The answer has its hint");
}

/** Starts a draft with these questions, and goes to the editor. */
export async function startDraft(
  title: string,
  questions: { id?: string; question?: string; answer?: string }[],
): Promise<void> {
  const ids = idsOf(questions.map((item) => ({ item })));
  const items = questions.map(({ question, answer }, at) => ({
    id: ids[at],
    question: question || undefined,
    required: answer ? [answer] : undefined,
    negation: "aware",
  }));
  const text = JSON.stringify({ goldspan: 1, id: newCourseId(), title, items });
  take(await fileSession(new File([text], "questions.json")));
  navigate("edit");
}

/** One at a time, so that two quick clicks find the same draft. */
let queue: Promise<unknown> = Promise.resolve();

function amend(pack: Pack, id: string, amendment: EditorAmendment, done: string): Promise<Amended> {
  const work = queue.then(() => amendNow(pack, id, amendment, done));
  queue = work.catch(() => {});
  return work;
}

async function amendNow(pack: Pack, id: string, amendment: EditorAmendment, done: string) {
  const session = await draftOf(pack);
  const { draft } = session;
  const { pieces } = await draft.outline();
  const piece = pieces[idsOf(pieces).indexOf(id)];
  if (!piece) throw new Error(`The draft no longer has the question “${id}”.`);
  if (piece.misshapen) throw new Error(`The question “${id}” must first be mended in Write.`);
  await draft.settled();
  const before = { ...piece };
  const amended = await engine.call("editor.amend", {
    item: draft.inCourse(piece.item),
    amendment,
  });
  const item = withoutEmpty({ ...amended, lang: before.item.lang });

  const put = async (next: Question, from?: string): Promise<Pack> => {
    draft.setItem(piece, next, from);
    const checked = await session.check();
    session.flush();
    // Another question of the draft may be unfinished.
    const items = pack.items.map((old) => (old.id === id ? { ...draft.inCourse(next), id } : old));
    const changed = checked.pack ?? { ...pack, items };
    setOpenPack(changed);
    return changed;
  };
  const undo = async () => {
    if (piece.item === item && session === openSession() && draft.known?.pieces.includes(piece))
      return put(before.item, before.text);
    throw new Error("The question was changed again since, so undo this in Write.");
  };
  take(session).selected = pieces.indexOf(piece);
  const changed = await put(item);
  const kept = session.slot.state === "unsaved" ? ", which this browser cannot save" : "";
  return { pack: changed, done: `${done} in the draft${kept}.`, undo };
}

/** The open draft if it is of this course, else a stored one that is this very pack, else a new one. */
async function draftOf(pack: Pack): Promise<Session> {
  const open = openSession();
  const outline = await open?.draft.outline().catch(() => undefined);
  if (open && outline && courseKey(outline) === ownKey(pack)) return open;
  const wanted = JSON.stringify(pack);
  for (const { key, draft } of listDrafts()) {
    const stored = draft?.title === (pack.title ?? "") && storedSession(key);
    if (stored && JSON.stringify((await stored.read()).pack) === wanted) return stored;
  }
  return courseSession(courses.find((course) => course.pack === pack) ?? { pack });
}
