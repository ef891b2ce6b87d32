import type { EditorFields, EditorOutlined, EditorPiece } from "../../engine";
import { engine, type Question } from "../../engine";
import { countingFrom, courseKey, idsOf, lastGiven } from "./ids";
import { engineFor } from "./work";

/**
 * The pack being written. Its YAML text is the truth. For the form, the engine cuts that text into
 * pieces and rewrites only the lines that a change touches.
 */
export class Draft {
  #text: string;
  #outline?: EditorOutlined;
  #outlining?: Promise<EditorOutlined>;
  /** Whether the text was put together from the outline, rather than the outline cut from it. */
  #rebuilt = false;
  #writing: Promise<unknown> = Promise.resolve();
  #unwritten = 0;
  /** The last change that was asked of each piece, which makes the earlier ones needless. */
  readonly #turns = new WeakMap<EditorPiece, symbol>();
  /** The highest number that a question of this draft is known to have had in its id. */
  #lastId = 0;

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
  get known(): EditorOutlined | undefined {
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
  outline(): Promise<EditorOutlined> {
    if (this.#outlining) return this.#outlining;
    const text = this.#text;
    const work = engineFor(text.length).call("editor.outline", { text });
    this.#outlining = work;
    work.then(
      (outline) => {
        if (this.#outlining !== work) return;
        this.#outline = outline;
        this.#lastId = Math.max(this.#lastId, lastGiven(outline));
      },
      () => {
        if (this.#outlining === work) this.#outlining = undefined;
      },
    );
    return work;
  }

  /** A question as its course grades it: in the course's language, unless it has its own. */
  inCourse(item: Question): Question {
    return { ...item, lang: item.lang ?? this.#outline?.fields.lang };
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
  setItem(piece: EditorPiece, item: Question, from?: string): void {
    piece.item = item;
    const turn = Symbol();
    this.#turns.set(piece, turn);
    this.#write(async () => {
      if (this.#turns.get(piece) !== turn) return;
      const request = { text: from ?? piece.text, item: piece.item };
      piece.text = await engine.call("editor.setItem", request);
    });
  }

  setFields(outline: EditorOutlined, fields: EditorFields): void {
    outline.fields = fields;
    this.#write(async () => {
      if (outline.fields !== fields) return;
      const { head, tail } = outline;
      Object.assign(outline, await engine.call("editor.setFields", { head, tail, fields }));
    });
  }

  /** Adds a question, as a copy of a piece if one is given. */
  add(outline: EditorOutlined, at: number, item: Question, like?: EditorPiece): void {
    const id = this.#newId(outline);
    const piece = { text: like?.text ?? `- id: ${id}\n`, item: { ...item, id }, line: 0 };
    this.insert(outline, at, piece);
    this.setItem(piece, piece.item);
  }

  /** A piece whose id has been given to another in the meantime gets a new one. */
  insert(outline: EditorOutlined, at: number, piece: EditorPiece): void {
    this.#pinIds(outline);
    if (idsOf(outline.pieces).includes(piece.item.id ?? ""))
      this.#setIds([piece], [this.#newId(outline)]);
    piece.text = indented(piece.text, outline.indent);
    outline.pieces.splice(at, 0, piece);
    this.#tidy(outline, at);
  }

  /** Gives the id that the course got for this alone, so that learners keep their progress. */
  remove(outline: EditorOutlined, at: number): string | undefined {
    this.#pinIds(outline);
    const pinned = this.#pinCourse(outline);
    outline.pieces.splice(at, 1);
    this.#tidy(outline, at);
    return pinned;
  }

  move(outline: EditorOutlined, from: number, to: number): void {
    this.#pinIds(outline);
    outline.pieces.splice(to, 0, ...outline.pieces.splice(from, 1));
    this.#tidy(outline, from);
    this.#tidy(outline, to);
  }

  #newId(outline: EditorOutlined): string {
    this.#lastId = Math.max(this.#lastId, lastGiven(outline), outline.pieces.length) + 1;
    return `q${this.#lastId}`;
  }

  /** Writes out the ids that questions have from their places, and the course from them, before those change. */
  #pinIds(outline: EditorOutlined): void {
    this.#lastId = Math.max(this.#lastId, lastGiven(outline));
    const { pieces } = outline;
    const ids = idsOf(pieces);
    const unnamed = pieces.filter(({ item }) => !item.id);
    if (unnamed.length === 0) return;
    this.#pinCourse(outline);
    this.#setIds(
      unnamed,
      ids.filter((_, at) => !pieces[at]?.item.id),
    );
  }

  /** Writes out the id of a course that has none, and gives it. */
  #pinCourse(outline: EditorOutlined): string | undefined {
    if (outline.fields.id) return;
    this.setFields(outline, { ...outline.fields, id: courseKey(outline) });
    return outline.fields.id;
  }

  #setIds(pieces: EditorPiece[], ids: string[]): void {
    for (const [i, piece] of pieces.entries()) piece.item = { ...piece.item, id: ids[i] };
    this.#write(async () => {
      const request = { texts: pieces.map(({ text }) => text), names: ids };
      const named = await engineFor(this.#text.length).call("editor.setIds", request);
      for (const [i, piece] of pieces.entries()) piece.text = named[i] ?? piece.text;
    });
  }

  /** Keeps an empty line between the questions around a place, none before the first, and the count of ids. */
  #tidy(outline: EditorOutlined, at: number): void {
    this.#write(async () => {
      outline.head = countingFrom(this.#lastId, outline);
      for (const i of [at, at + 1]) {
        const piece = outline.pieces[i];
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
