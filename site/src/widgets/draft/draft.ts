import { engine, type Question } from "../../engine";
import type { Fields, Frame, Outline, Piece } from "./types";
import { engineFor } from "./work";

/**
 * The pack being written. Its YAML text is the truth. For the form, the engine cuts that text into
 * pieces and rewrites only the lines that a change touches.
 */
export class Draft {
  #text: string;
  #outline?: Outline;
  #outlining?: Promise<Outline>;
  /** Whether the text was put together from the outline, rather than the outline cut from it. */
  #rebuilt = false;
  #writing: Promise<unknown> = Promise.resolve();
  #unwritten = 0;

  constructor(
    text: string,
    readonly onChange: () => void,
    readonly onError: (error: unknown) => void,
  ) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  /** Takes text that was typed, which ends the old outline. */
  setText(text: string): void {
    this.#text = text;
    this.#outline = this.#outlining = undefined;
    this.#rebuilt = false;
    this.onChange();
  }

  /** The pieces of the text as it stands, if they have been worked out. */
  get known(): Outline | undefined {
    return this.#outline;
  }

  /** Brings each piece's line up to date with the changes that the form has made. */
  renumber(): void {
    if (!this.#outline || !this.#rebuilt) return;
    const lines = (text: string) => text.split("\n").length - 1;
    let line = lines(this.#outline.head) + 1;
    for (const piece of this.#outline.pieces) {
      piece.line = line + lines(piece.text.slice(0, piece.text.search(/^ *-/m)));
      line += lines(piece.text);
    }
  }

  /** Rejects if the text cannot be parsed. */
  outline(): Promise<Outline> {
    if (this.#outlining) return this.#outlining;
    const text = this.#text;
    const work = engineFor(text.length).call<Outline>("editor.outline", { text });
    this.#outlining = work;
    work.then(
      (outline) => {
        if (this.#outlining === work) this.#outline = outline;
      },
      () => {
        if (this.#outlining === work) this.#outlining = undefined;
      },
    );
    return work;
  }

  /** Whether a change in the form has yet to reach the text. */
  get behind(): boolean {
    return this.#unwritten > 0;
  }

  /** The text, once every change made so far is in it. */
  async settled(): Promise<string> {
    await this.#writing;
    return this.#text;
  }

  /** `from` is earlier text of the piece to start from, so that undoing brings its comments back. */
  setItem(piece: Piece, item: Question, from?: string): void {
    piece.item = item;
    this.#write(async () => {
      if (piece.item !== item) return;
      piece.text = await engine.call<string>("editor.setItem", { text: from ?? piece.text, item });
    });
  }

  setFields(outline: Outline, fields: Fields): void {
    outline.fields = fields;
    this.#write(async () => {
      if (outline.fields !== fields) return;
      const { head, tail } = outline;
      Object.assign(outline, await engine.call<Frame>("editor.setFields", { head, tail, fields }));
    });
  }

  /** Adds a question, as a copy of a piece if one is given. */
  add(outline: Outline, at: number, item: Question, like?: Piece): void {
    const taken = new Set(outline.pieces.map((piece) => piece.item.id));
    let number = outline.pieces.length + 1;
    while (taken.has(`q${number}`)) number++;
    const id = `q${number}`;
    const piece = { text: like?.text ?? `- id: ${id}\n`, item, line: 0 };
    this.insert(outline, at, piece);
    this.setItem(piece, { ...item, id });
  }

  insert(outline: Outline, at: number, piece: Piece): void {
    piece.text = indented(piece.text, outline.indent);
    outline.pieces.splice(at, 0, piece);
    this.#space(outline, at);
  }

  remove(outline: Outline, at: number): void {
    outline.pieces.splice(at, 1);
    this.#space(outline, at);
  }

  /** Keeps an empty line between the questions around a place, and none before the first. */
  #space({ pieces }: Outline, at: number): void {
    this.#write(async () => {
      for (const i of [at, at + 1]) {
        const piece = pieces[i];
        if (piece) piece.text = (i > 0 ? "\n" : "") + piece.text.replace(/^\n+/, "");
      }
    });
  }

  #write(change: () => Promise<void>): void {
    this.#unwritten++;
    this.#writing = this.#writing
      .then(change)
      .then(() => {
        if (!this.#outline) return;
        const { head, pieces, tail } = this.#outline;
        this.#text = head + pieces.map((piece) => piece.text).join("") + tail;
        this.#rebuilt = true;
        this.#outline.rewritten = false;
        this.onChange();
      })
      .catch(this.onError)
      .finally(() => this.#unwritten--);
  }
}

/** Shifts the lines of a piece so that its dash stands where the list has them. */
function indented(text: string, indent: number): string {
  const now = /^( *)-/m.exec(text)?.[1]?.length ?? indent;
  if (now === indent) return text;
  return text.replace(new RegExp(`^ {0,${now}}(?=.)`, "gm"), " ".repeat(indent));
}
