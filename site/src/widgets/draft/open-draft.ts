/** Which draft this tab has open. */

import { EngineFile, type TextFile } from "../../engine";
import { type Course, courses } from "../../shell/page";
import { Session } from "./session";
import { listDrafts, loadDraft, randomName, Slot, thisPage } from "./store";
import { engineFor } from "./work";

let open: Session | undefined;

function take(session: Session): Session {
  open?.flush();
  open = session;
  return session;
}

addEventListener("pagehide", () => open?.flush());
addEventListener("beforeunload", (event) => {
  open?.flush();
  if (open?.slot.state === "unsaved" || open?.draft.behind) event.preventDefault();
});
addEventListener("storage", () => {
  open?.slot.yieldIfTaken();
  open?.tell("state");
});

/** The draft that is open, or was before a reload; else this page's newest, its course, or an empty one. */
export async function resume(): Promise<Session> {
  if (open) return open;
  const newest = () => listDrafts().find(({ draft }) => draft?.page === thisPage)?.key;
  const stored = openStored(history.state?.draft) ?? openStored(newest());
  return stored ?? (courses[0] ? openCourse(courses[0]) : openBlank());
}

/** Lets a reload of this tab come back to this draft, whatever other tabs have saved since. */
export function remember({ slot }: Session): void {
  if (history.state?.draft !== slot.key) history.replaceState({ draft: slot.key }, "");
}

export function openStored(key: string | undefined): Session | undefined {
  const draft = key && loadDraft(key);
  return draft ? take(new Session(draft.text, new Slot(key), draft.title)) : undefined;
}

export function openBlank(): Session {
  const id = `course-${randomName().slice(0, 6)}`;
  const text = `goldspan: 1\nid: ${id}\n\nitems:\n  - id: q1\n    negation: aware\n`;
  return take(new Session(text, new Slot()));
}

/** Opens a course that this page carries. It becomes a draft with its first change. */
export async function openCourse({ pack, source }: Course): Promise<Session> {
  const plain = { name: "", text: JSON.stringify(pack) };
  const [text = ""] = await sourcesOf(source ?? plain, plain.text.length);
  return take(new Session(text, new Slot(), pack.title));
}

/** Makes a draft of each pack in a file, unless one has that very text, and opens the first. */
export async function openFile(file: File): Promise<Session> {
  const sessions = (await sourcesOf(new EngineFile(file), file.size)).map((text) => {
    const same = listDrafts().find(({ draft }) => draft?.text === text);
    const session = new Session(text, new Slot(same?.key), same?.draft?.title);
    session.save();
    return session;
  });
  return sessions[0] ? take(sessions[0]) : openBlank();
}

async function sourcesOf(file: EngineFile | TextFile, bytes: number): Promise<string[]> {
  const reader = engineFor(bytes);
  try {
    return await reader.call<string[]>("editor.open", { file });
  } finally {
    if (file instanceof EngineFile) reader.release(file);
  }
}
