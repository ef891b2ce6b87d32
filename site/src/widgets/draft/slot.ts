import { lastingText } from "../../ui/storage";
import { baseOf, giveUp, loadDraft, newKey, stamped, storeDraft, twinOf, unsaved } from "./store";

/** Where one tab saves its draft. If another tab changes or deletes that, this one moves to a new key. */
export class Slot {
  /** The key that was left to another tab. */
  rival?: string;
  /** Whether another tab deleted the draft. */
  deleted = false;
  #seen: string | null;

  constructor(public key = newKey()) {
    this.#seen = baseOf(key);
  }

  get state(): "new" | "saved" | "unsaved" {
    if (unsaved.has(this.key)) return "unsaved";
    return this.#seen === null ? "new" : "saved";
  }

  save(text: string, title: string): void {
    this.yieldIfTaken(text);
    storeDraft(this.key, stamped(text, title));
    this.#seen = baseOf(this.key);
  }

  /** Reports whether it had to move. A draft that has this tab's text already is moved to, not copied. */
  yieldIfTaken(text: string): boolean {
    const stored = lastingText(this.key);
    if (stored === this.#seen) return false;
    giveUp(this.key);
    const taken = loadDraft(this.key)?.text !== text;
    if (taken) {
      this.deleted = stored === null;
      this.rival = this.deleted ? undefined : this.key;
      this.key = twinOf(text)?.key ?? newKey();
    }
    this.#seen = baseOf(this.key);
    return taken;
  }

  /** Trades places with the other tab's version, so that the next save replaces it and it is still kept. */
  reclaim(): void {
    if (!this.rival) return;
    const theirs = loadDraft(this.rival);
    if (theirs && !storeDraft(this.key, theirs)) {
      this.#seen = baseOf(this.key);
      throw new Error("There is no room to keep the other tab's version, so it is not replaced.");
    }
    [this.key, this.rival] = [this.rival, undefined];
    this.#seen = baseOf(this.key);
  }
}
