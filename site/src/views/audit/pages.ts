import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { count } from "../../ui/format";
import { Pane } from "../../ui/pane";

export interface Page {
  total: number;
  content: Child;
}

type Load = (stretch: { offset: number; count: number }) => Promise<Page>;

/** A list that the engine holds, a page at a time. */
export class Pages {
  readonly element: HTMLElement;
  readonly #noun: string;
  readonly #size: number;
  readonly #pane: Pane;
  readonly #range = h("span", { class: "help" });
  readonly #back: HTMLElement;
  readonly #on: HTMLElement;
  readonly #controls: HTMLElement;
  #load?: Load;
  #offset = 0;
  #total = 0;

  /** `noun` is the plural for what is listed. */
  constructor(noun: string, size: number, signal: AbortSignal) {
    this.#noun = noun;
    this.#size = size;
    this.#pane = new Pane(signal, `The ${noun} could not be listed.`);
    const turner = (word: string, by: number) =>
      button(word, () => this.#turn(by), { class: "small", "aria-label": `${word} ${noun}` });
    this.#back = turner("Previous", -size);
    this.#on = turner("Next", size);
    this.#controls = h("div", { class: "row", hidden: true }, this.#back, this.#on, this.#range);
    this.element = h("div", { class: "stack" }, this.#controls, this.#pane.element);
  }

  /** Starts on another list. With `speak`, its length is announced. */
  show(load: Load, speak = false): Promise<void> {
    this.#load = load;
    return this.#go(0, speak);
  }

  #turn(by: number): void {
    const offset = this.#offset + by;
    if (offset >= 0 && offset < this.#total) this.#go(offset, true);
  }

  async #go(offset: number, speak: boolean): Promise<void> {
    const load = this.#load;
    if (!load) return;
    await this.#pane.show(
      () => load({ offset, count: this.#size }),
      ({ total, content }) => {
        const end = Math.min(offset + this.#size, total);
        const range = `${count(offset + 1)} to ${count(end)} of ${count(total)} ${this.#noun}`;
        const none = `There are no such ${this.#noun}.`;
        this.#offset = offset;
        this.#total = total;
        this.#controls.hidden = total <= this.#size;
        this.#range.textContent = range;
        this.#back.setAttribute("aria-disabled", String(offset === 0));
        this.#on.setAttribute("aria-disabled", String(end === total));
        if (speak) announce(total > 0 ? range : none);
        return total > 0 ? content : h("p", { class: "muted" }, none);
      },
    );
  }
}
