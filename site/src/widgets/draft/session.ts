import type {
  EditorChecked,
  EditorOutlined,
  EditorPiece,
  ImportReport,
  Question,
} from "../../engine";
import { setOpenPack } from "../../shell/open-pack";
import { slug } from "../../ui/format";
import { Draft } from "./draft";
import type { Slot } from "./slot";
import { coalesced, engineFor } from "./work";

export type Mode = "form" | "yaml" | "export";

/**
 * "item": a question was edited. "shape": questions changed behind the view's back, so it is drawn anew.
 * "checked": the whole draft was read again. "state": its saving, its undo or its error changed.
 */
type Happening = "item" | "shape" | "checked" | "state";

interface Undo {
  /** What was done, as in "Deleted question 3." */
  done: string;
  applies(): boolean;
  run(): Promise<void>;
}

const longText = 100_000;
const pauseMs = 600;

/** One draft with its place in storage and all that outlasts a visit to another view. */
export class Session {
  readonly draft: Draft;
  mode: Mode = "form";
  selected = 0;
  /** The last check, and the questions as they stood for it. */
  checked?: EditorChecked & { pieces?: EditorPiece[] };
  error?: unknown;
  /** What the file that this draft came from brought and left out, until the author has read it. */
  imported?: { name: string; report: ImportReport };
  /** The key of a draft from another export of this page's course, until the author has chosen. */
  otherEdition?: string;
  #edited = false;
  readonly #events = new EventTarget();
  readonly #undos: Undo[] = [];
  #pause?: ReturnType<typeof setTimeout>;

  constructor(
    text: string,
    readonly slot: Slot,
    public title = "",
  ) {
    const fail = (error: unknown) => this.report(error);
    this.draft = new Draft(text, () => this.#changed(), fail);
  }

  on(what: Happening, listener: () => void, signal: AbortSignal): void {
    this.#events.addEventListener(what, listener, { signal });
  }

  tell(what: Happening): void {
    this.#events.dispatchEvent(new Event(what));
  }

  report(error: unknown): void {
    this.error = error;
    this.tell("state");
  }

  /** A long draft is saved and checked in a pause of the typing, and never probed as a whole. */
  get isLong(): boolean {
    return this.draft.text.length >= longText;
  }

  fileName(extension: string): string {
    return `${slug(this.title) || "course"}.${extension}`;
  }

  /** Replaces some keys of a question; an empty value removes its key. With `done`, it can be undone. */
  change(piece: EditorPiece, keys: Question, done?: string): void {
    const before = { ...piece };
    const item = withoutEmpty({ ...piece.item, ...keys });
    this.draft.setItem(piece, item);
    if (done) {
      const applies = () => piece.item === item && !!this.draft.known?.pieces.includes(piece);
      this.#offer(done, applies, (outline) => {
        this.draft.setItem(piece, before.item, before.text);
        this.selected = outline.pieces.indexOf(piece);
      });
    }
    this.tell("item");
  }

  /** Deletes a question. That can be undone whatever is edited afterwards. */
  remove(outline: EditorOutlined, at: number): void {
    const piece = outline.pieces[at];
    if (!piece) return;
    const pinned = this.draft.remove(outline, at);
    const restore = (now: EditorOutlined) => {
      this.selected = Math.min(at, now.pieces.length);
      this.draft.insert(now, this.selected, piece);
      if (pinned && now.fields.id === pinned)
        this.draft.setFields(now, withoutEmpty({ ...now.fields, id: "" }));
    };
    this.#offer(`Deleted question ${at + 1}.`, () => true, restore);
    this.tell("shape");
  }

  get lastUndo(): Undo | undefined {
    return this.#undos.findLast((undo) => undo.applies());
  }

  #offer(done: string, applies: () => boolean, restore: (outline: EditorOutlined) => void): void {
    const undo: Undo = {
      done,
      applies,
      run: async () => {
        const outline = await this.draft.outline();
        if (!this.#undos.includes(undo)) return;
        this.#undos.splice(this.#undos.indexOf(undo), 1);
        restore(outline);
        this.tell("shape");
        this.tell("state");
      },
    };
    this.#undos.push(undo);
    this.tell("state");
  }

  /** Reads the whole draft as it stands. */
  async read(probing = false): Promise<EditorChecked> {
    const text = await this.draft.settled();
    return engineFor(text.length).call("editor.check", { text, probing });
  }

  /** Reads the draft, and makes it the pack that answers are graded against. */
  async check(probing = false): Promise<EditorChecked> {
    const text = await this.draft.settled();
    const pieces = this.draft.known?.pieces.slice();
    const checked = await this.read(probing);
    if (text !== this.draft.text) return checked;
    if (checked.pack) setOpenPack(checked.pack);
    const title = checked.pack ? (checked.pack.title ?? "") : this.title;
    if (title !== this.title) {
      this.title = title;
      if (this.slot.state === "saved") this.save();
    }
    this.checked = { ...checked, pieces };
    this.tell("checked");
    return checked;
  }

  readonly recheck = coalesced(() =>
    this.check(this.mode === "form" && !this.isLong).catch((error) => this.report(error)),
  );

  save(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.title = this.draft.known ? (this.draft.known.fields.title ?? "") : this.title;
    this.slot.save(this.draft.text, this.title);
    this.tell("state");
  }

  /** Keeps this tab's work apart at once if another tab has changed or deleted the draft. */
  heedOtherTabs(): void {
    const { slot } = this;
    // The other tab may also have made room.
    const waiting = slot.state === "unsaved";
    const moved = slot.yieldIfTaken(this.draft.text);
    if (waiting || (moved && slot.state === "new" && (this.#edited || slot.deleted))) this.save();
    else this.tell("state");
  }

  /** Saves a change that is waiting for a pause. */
  flush(): void {
    if (this.#pause !== undefined) this.save();
  }

  #changed(): void {
    const keep = () => {
      this.save();
      this.recheck();
    };
    this.error = undefined;
    this.#edited = true;
    clearTimeout(this.#pause);
    if (!this.isLong) keep();
    else this.#pause = setTimeout(keep, pauseMs);
  }
}

/** Drops the keys that a pack would rather leave out. */
export function withoutEmpty<T extends object>(value: T): T {
  const isSet = (part: unknown) =>
    Array.isArray(part) ? part.length > 0 : part !== undefined && part !== "" && part !== false;
  return Object.fromEntries(Object.entries(value).filter(([, part]) => isSet(part))) as T;
}
