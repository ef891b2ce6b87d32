/** Drafts in the browser's storage. Each has a key of its own, so opening one never replaces another. */

import { packKey } from "../../shell/open-pack";
import { courses } from "../../shell/page";
import {
  dropUnsaved,
  forget,
  isRecord,
  keysUnder,
  lastingText,
  load,
  save,
} from "../../ui/storage";

const prefix = "draft:";
const version = 1;

export interface Stored {
  version: number;
  text: string;
  title: string;
  /** The course of the page that it was written in, since file:// pages share their storage. */
  page: string;
  /** Tells that page from the other exports of its course. */
  edition?: string;
  /** Milliseconds since 1970. */
  saved: number;
}

export interface Listed {
  key: string;
  /** Absent if what is stored cannot be read. */
  draft?: Stored;
}

/** The keys of the drafts that the browser would not store, and that only this tab holds, each with what the browser had there. */
export const unsaved = new Map<string, string | null>();

export const thisPage = courses.map((course) => packKey(course.pack)).join();

let edition: string | undefined;

/** A hash of the courses that this page carries, or "" if it has none. */
export function thisEdition(): string {
  if (edition !== undefined) return edition;
  const text = JSON.stringify(courses);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  edition = courses.length > 0 ? `${text.length}-${(hash >>> 0).toString(36)}` : "";
  return edition;
}

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export function newKey(): string {
  return prefix + randomName();
}

export function stamped(text: string, title: string): Stored {
  return { version, text, title, page: thisPage, edition: thisEdition(), saved: Date.now() };
}

export function loadDraft(key: string): Stored | undefined {
  return load<Stored>(
    key,
    (value) =>
      isRecord(value) &&
      value.version === version &&
      typeof value.saved === "number" &&
      [value.text, value.title, value.page].every((part) => typeof part === "string"),
  );
}

/** Reports whether the draft will outlast this tab. */
export function storeDraft(key: string, draft: Stored): boolean {
  const kept = save(key, draft);
  if (kept) unsaved.delete(key);
  else unsaved.set(key, baseOf(key));
  return kept;
}

/** The stored text that this tab's version of a draft started from. */
export function baseOf(key: string): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : lastingText(key);
}

/** Lets what another tab stored under a key show again. */
export function giveUp(key: string): void {
  dropUnsaved(key);
  unsaved.delete(key);
}

export function forgetDraft(key: string): void {
  forget(key);
  unsaved.delete(key);
}

/** Every draft, the newest first. */
export function listDrafts(): Listed[] {
  return keysUnder(prefix)
    .map((key) => ({ key, draft: loadDraft(key) }))
    .sort((a, b) => (b.draft?.saved ?? 0) - (a.draft?.saved ?? 0));
}

/** A draft that has this very text. */
export function twinOf(text: string): Listed | undefined {
  return listDrafts().find(({ draft }) => draft?.text === text);
}
