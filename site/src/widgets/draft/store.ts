/** Drafts in the browser's storage. Each has a key of its own, so opening one never replaces another. */

import { packKey } from "../../shell/open-pack";
import { courses } from "../../shell/page";
import { forget, isRecord, keysUnder, load, loadText, save } from "../../ui/storage";

const prefix = "draft:";
const version = 1;

export interface Stored {
  version: number;
  text: string;
  title: string;
  /** The course of the page that it was written in, since file:// pages share their storage. */
  page: string;
  /** Milliseconds since 1970. */
  saved: number;
}

export interface Listed {
  key: string;
  /** Absent if what is stored cannot be read. */
  draft?: Stored;
}

export const thisPage = courses.map((course) => packKey(course.pack)).join();

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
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

/** Every draft, the newest first. */
export function listDrafts(): Listed[] {
  return keysUnder(prefix)
    .map((key) => ({ key, draft: loadDraft(key) }))
    .sort((a, b) => (b.draft?.saved ?? 0) - (a.draft?.saved ?? 0));
}

/** Where one tab saves its draft. If another tab writes there too, this one moves to a new key. */
export class Slot {
  state: "new" | "saved" | "unsaved";
  /** The key that was left to another tab. */
  rival?: string;
  #seen: string | null;

  constructor(public key = prefix + randomName()) {
    this.#seen = loadText(key);
    this.state = this.#seen === null ? "new" : "saved";
  }

  save(text: string, title: string): void {
    this.yieldIfTaken();
    const stored: Stored = { version, text, title, page: thisPage, saved: Date.now() };
    this.state = save(this.key, stored) ? "saved" : "unsaved";
    this.#seen = loadText(this.key);
  }

  yieldIfTaken(): void {
    const stored = loadText(this.key);
    if (stored === this.#seen) return;
    if (stored !== null) [this.rival, this.key] = [this.key, prefix + randomName()];
    this.#seen = null;
    this.state = "new";
  }

  /** Moves back to the other tab's key, so that the next save replaces that tab's version. */
  reclaim(): void {
    if (!this.rival) return;
    forget(this.key);
    [this.key, this.rival] = [this.rival, undefined];
    this.#seen = loadText(this.key);
  }
}
