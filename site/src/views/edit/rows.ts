import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, h, uniqueId } from "../../ui/dom";

export interface RowsOptions<T> {
  legend: string;
  help?: string;
  /** What one row is, as in "required span". */
  noun: string;
  values: T[];
  /** How many blank rows to offer where there are no values. */
  least: number;
  blank(): T;
  /** A blank row stays on the screen, and out of the pack. */
  isBlank(value: T): boolean;
  draw(row: Row<T>): Child;
  /** `done` describes a removal, for undoing it, and `removed` is the place that the value had. */
  onChange(values: T[], done?: string, removed?: number): void;
}

export interface Row<T> {
  value: T;
  element: HTMLElement;
  /** Names a control after its row, whose number may change: "Remove required span 2". */
  named<E extends HTMLElement>(control: E, lead?: string): E;
  set(value: T, done?: string): void;
  remover: HTMLElement;
  /** Moves to the next blank row, which is added if there is none. */
  next(): void;
}

type Numbered<T> = Row<T> & { rename(at: number): void };

/** A list of like things in a form, to which rows are added and from which they are removed. */
export class Rows<T> {
  readonly element: HTMLElement;
  readonly #rows: Numbered<T>[] = [];
  readonly #list = h("div", { class: "rows" });
  readonly #add: HTMLElement;

  constructor(readonly options: RowsOptions<T>) {
    const { legend, help, noun, values, least, blank } = options;
    const article = /^[aeiou]/.test(noun) ? "an" : "a";
    this.#add = button(`Add ${article} ${noun}`, () => this.#next(), { class: "link add" });
    const note = help ? h("p", { class: "help", id: uniqueId() }, help) : null;
    this.element = h(
      "fieldset",
      { "aria-describedby": note?.id },
      h("legend", {}, legend),
      note,
      this.#list,
      this.#add,
    );
    for (const value of values) this.#append(value);
    while (this.#rows.length < least) this.#append(blank());
  }

  /** The rows that are in the pack, in its order. */
  get filled(): Row<T>[] {
    return this.#rows.filter(({ value }) => !this.options.isBlank(value));
  }

  #append(value: T): Numbered<T> {
    const { noun, draw } = this.options;
    const names = new Map<HTMLElement, string>();
    const row: Numbered<T> = {
      value,
      element: h("div", { class: "entry" }),
      named: <E extends HTMLElement>(control: E, lead = "") => {
        names.set(control, lead);
        return control;
      },
      rename(at: number) {
        for (const [control, lead] of names) {
          const name = `${lead} ${noun} ${at + 1}`.trim();
          control.setAttribute("aria-label", name.charAt(0).toUpperCase() + name.slice(1));
        }
      },
      set: (next: T, done?: string) => {
        row.value = next;
        this.#changed(done);
      },
      remover: button("✕", () => this.#remove(row), { class: "small quiet remove" }),
      next: () => this.#next(row),
    };
    row.named(row.remover, "Remove");
    row.element.append(h("div", { class: "stack tight" }, draw(row)));
    row.rename(this.#rows.length);
    this.#rows.push(row);
    this.#list.append(row.element);
    return row;
  }

  #next(from?: Numbered<T>): void {
    const { blank, isBlank } = this.options;
    const after = this.#rows.slice(from ? this.#rows.indexOf(from) + 1 : -1);
    const row = after.find(({ value }) => isBlank(value)) ?? this.#append(blank());
    row.element.querySelector<HTMLElement>("input[type=text], textarea")?.focus();
    if (!isBlank(row.value)) this.#changed();
  }

  #remove(row: Numbered<T>): void {
    const at = this.#rows.indexOf(row);
    const done = `Removed ${this.options.noun} ${at + 1}.`;
    const place = this.filled.indexOf(row);
    this.#rows.splice(at, 1);
    row.element.remove();
    for (const [i, other] of this.#rows.entries()) other.rename(i);
    this.#add.focus();
    announce(done);
    if (place >= 0) this.#changed(done, place);
  }

  #changed(done?: string, removed?: number): void {
    const values = this.filled.map(({ value }) => value);
    this.options.onChange(values, done, removed);
  }
}

/** A button that shows a row's rarer settings, which are drawn when they are first asked for. */
export function moreOptions<T>(row: Row<T>, draw: () => Child) {
  const panel = h("div", { class: "inset", hidden: true });
  const toggle = button(
    "Options",
    () => {
      if (!panel.firstChild) panel.append(h("div", { class: "stack tight" }, draw()));
      panel.hidden = !panel.hidden;
      toggle.setAttribute("aria-expanded", String(!panel.hidden));
    },
    { class: "small quiet", "aria-expanded": false },
  );
  return { toggle: row.named(toggle, "Options of"), panel };
}
