/** Which draft this tab has open. */

import type { PackfileSource } from "../../engine";
import { EngineFile, type TextFile } from "../../engine";
import { type Course, courses } from "../../shell/page";
import { Session } from "./session";
import { Slot } from "./slot";
import { listDrafts, loadDraft, randomName, thisEdition, thisPage, twinOf, unsaved } from "./store";
import { engineFor } from "./work";

let open: Session | undefined;

export function openSession(): Session | undefined {
  return open;
}

/** Makes a draft the open one. */
export function take(session: Session): Session {
  if (open !== session) open?.flush();
  open = session;
  return session;
}

addEventListener("pagehide", () => open?.flush());
addEventListener("beforeunload", (event) => {
  open?.flush();
  if (unsaved.size > 0 || open?.draft.behind) event.preventDefault();
});
addEventListener("storage", () => open?.heedOtherTabs());

/**
 * The draft that is open, or was before a reload; else the newest that was written in this page, the
 * page's course, or an empty one. A draft from another export of the course is offered, and not opened.
 */
export async function resume(): Promise<Session> {
  if (open) return open;
  const edition = thisEdition();
  const before = (history.state?.edition ?? "") === edition && storedSession(history.state?.draft);
  if (before) return take(before);
  const drafts = listDrafts().filter(({ draft }) => draft?.page === thisPage);
  const newest = storedSession(drafts.find(({ draft }) => (draft?.edition ?? "") === edition)?.key);
  const session = newest ?? (courses[0] ? await courseSession(courses[0]) : blankSession());
  const [latest] = drafts;
  if (latest?.draft && latest.draft.text !== session.draft.text) session.otherEdition = latest.key;
  return take(session);
}

/** Lets a reload of this tab come back to this draft, whatever other tabs have saved since. */
export function remember({ slot }: Session): void {
  const now = { draft: slot.key, edition: thisEdition() };
  if (history.state?.draft !== now.draft) history.replaceState(now, "");
}

export function storedSession(key: string | undefined): Session | undefined {
  const draft = key && loadDraft(key);
  return draft ? new Session(draft.text, new Slot(key), draft.title) : undefined;
}

export function newCourseId(): string {
  return `course-${randomName().slice(0, 6)}`;
}

export function blankSession(): Session {
  const text = `goldspan: 1\nid: ${newCourseId()}\n\nitems:\n  - id: q1\n    negation: aware\n`;
  return new Session(text, new Slot());
}

/** A copy of a course. It becomes a draft with its first change. */
export async function courseSession({ pack, source }: Course): Promise<Session> {
  const plain = { name: "", text: JSON.stringify(pack) };
  const [opened] = await sourcesOf(source ?? plain, plain.text.length);
  return new Session(opened?.text ?? "", new Slot(), pack.title);
}

/** Makes a draft of each pack in a file, unless one has that very text, and gives the first. */
export async function fileSession(file: File): Promise<Session> {
  const sessions = (await sourcesOf(new EngineFile(file), file.size)).map(({ text, report }) => {
    open?.flush();
    const same = twinOf(text);
    const session = new Session(text, new Slot(same?.key), same?.draft?.title);
    if (report.format !== "pack" && report.format !== "page")
      session.imported = { name: file.name, report };
    session.save();
    return session;
  });
  return sessions[0] ?? blankSession();
}

async function sourcesOf(file: EngineFile | TextFile, bytes: number): Promise<PackfileSource[]> {
  const reader = engineFor(bytes);
  try {
    return await reader.call("editor.open", { file });
  } finally {
    if (file instanceof EngineFile) reader.release(file);
  }
}
