import type { Item, Pack } from "../../engine";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { count } from "../../ui/format";
import type { Places } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import { handIn } from "./hand-in";
import { keptQuestion } from "./question";

const perPage = 20;

const states = { pass: "passed", fail: "to try again", unknown: "not answered" };

/** A pack's questions, a page at a time, under the learner's progress through all of them. */
export class Questions {
  readonly element: HTMLElement;
  readonly #items: Item[];
  readonly #places: Places;
  readonly #progress: Progress;
  readonly #tally = h("div", { class: "tally stack tight" });
  readonly #list = h("ol", { class: "questions stack" });
  readonly #turner = h("div", { class: "row" });
  readonly #actions = h("div", { class: "row" });
  readonly #message = h("div");
  #first = 0;

  constructor(pack: Pack, places: Places) {
    this.#items = pack.items ?? [];
    this.#places = places;
    this.#progress = new Progress(pack);
    const records = this.#progress.all("items");
    const open = this.#items.findIndex(({ id }) => records.get(id)?.verdict !== "pass");
    this.#turnTo(Math.max(open, 0));
    this.#offerActions();
    const parts = [this.#tally, this.#list, this.#turner, this.#actions, this.#message];
    this.element = h("section", { class: "stack", "aria-label": "Questions" }, parts);
  }

  /** Shows the page that holds the question at this place. */
  #turnTo(at: number): void {
    const first = at - (at % perPage);
    const turn = (label: string, to: number) =>
      button(label, () => {
        this.#turnTo(to);
        this.#focus(0);
      });
    this.#first = first;
    fill(
      this.#list,
      this.#shown().map((item, i) => this.#card(item, first + i + 1)),
    );
    fill(
      this.#turner,
      first > 0 && turn("Earlier questions", first - perPage),
      first + perPage < this.#items.length && turn("More questions", first + perPage),
    );
    this.#drawTally();
  }

  #shown(): Item[] {
    return this.#items.slice(this.#first, this.#first + perPage);
  }

  #card(item: Item, number: number): HTMLElement {
    const link = h("a", { href: this.#places.question(item.id) }, `Question ${count(number)}`);
    const { element } = keptQuestion(item, this.#progress, () => this.#drawTally());
    return h("li", { class: "card stack tight" }, h("h2", { class: "eyebrow" }, link), element);
  }

  #focus(card: number): void {
    const shown = this.#list.children[card];
    shown?.querySelector("textarea")?.focus({ preventScroll: true });
    shown?.scrollIntoView({ block: "center" });
  }

  #drawTally(): void {
    const records = this.#progress.all("items");
    const passed = this.#items.filter(({ id }) => records.get(id)?.verdict === "pass").length;
    const total = this.#items.length;
    const dot = ({ id }: Item, i: number) => {
      const { verdict = "unknown" } = records.get(id) ?? {};
      const number = count(this.#first + i + 1);
      const props = {
        class: `dot ${verdict}`,
        "aria-label": `Question ${number}, ${states[verdict]}`,
      };
      return button(number, () => this.#focus(i), props);
    };
    fill(
      this.#tally,
      h("p", {}, h("strong", {}, `${count(passed)} of ${count(total)}`), " passed"),
      h("progress", { max: total, value: passed, "aria-label": "Questions passed" }),
      total > 1 && h("div", { class: "dots" }, this.#shown().map(dot)),
    );
  }

  #offerActions(): void {
    fill(
      this.#actions,
      button("Download my answers", () => this.#download()),
      button("Start again", () => this.#askToReset(), { class: "quiet" }),
    );
  }

  #askToReset(): void {
    const reset = () => {
      this.#progress.reset("items");
      this.#turnTo(0);
      this.#offerActions();
      this.#focus(0);
      announce("Your answers are cleared.");
    };
    const keep = button("Keep them", () => {
      this.#offerActions();
      this.#actions.querySelector("button")?.focus();
    });
    fill(this.#actions, "Clear all your answers?", button("Clear them", reset), keep);
    keep.focus();
  }

  #download(): void {
    const file = handIn(this.#progress);
    if (file) download(file.name, file.text, "text/csv");
    fill(this.#message, !file && notice("error", "You have not answered a question yet."));
  }
}
