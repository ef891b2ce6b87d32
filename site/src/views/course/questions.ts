import type { Item, Pack } from "../../engine";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { type Texts, textsFor } from "../../ui/texts";
import type { Places } from "../../widgets/course/places";
import { type ItemRecord, isUnchecked, Progress } from "../../widgets/course/progress";
import { startAgain } from "../../widgets/course/start-again";
import { handInForm } from "./hand-in-form";
import { keptQuestion, lastPlaces } from "./question";

const perPage = 20;

/** A verdict stands only while the field holds the answer that got it. */
function standing(record: ItemRecord = {}) {
  return record.verdict && isUnchecked(record) ? "changed" : (record.verdict ?? "unknown");
}

/** A pack's questions, a page at a time, under the learner's progress through all of them. */
export class Questions {
  readonly element: HTMLElement;
  readonly #t: Texts;
  readonly #items: Item[];
  readonly #places: Places;
  readonly #progress: Progress;
  readonly #tally = h("div", { class: "tally stack tight" });
  readonly #list = h("ol", { class: "questions stack" });
  readonly #turner = h("div", { class: "row" });
  readonly #warning = h("div", { class: "not-kept", role: "status" });
  readonly #actions = h("div");
  #first = 0;

  constructor(pack: Pack, places: Places) {
    this.#t = textsFor(pack);
    this.#items = pack.items ?? [];
    this.#places = places;
    this.#progress = new Progress(pack);
    const records = this.#progress.all("items");
    const open = this.#items.findIndex(({ id }) => standing(records.get(id)) !== "pass");
    const last = lastPlaces.get(places.home);
    const at = Math.min(last?.at ?? Math.max(open, 0), this.#items.length - 1);
    this.#turnTo(at);
    // The frame scrolls to the top once the view is drawn.
    if (last?.opened && at > 0) requestAnimationFrame(() => this.#scrollTo(at % perPage));
    this.#offerActions();
    const parts = [this.#tally, this.#list, this.#turner, this.#actions, this.#warning];
    this.element = h("section", { class: "stack", "aria-label": this.#t("questions") }, parts);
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
    lastPlaces.set(this.#places.home, { at: first, opened: false });
    fill(
      this.#list,
      this.#shown().map((item, i) => this.#card(item, first + i + 1)),
    );
    fill(
      this.#turner,
      first > 0 && turn(this.#t("earlier_questions"), first - perPage),
      first + perPage < this.#items.length && turn(this.#t("more_questions"), first + perPage),
    );
    this.#drawTally();
  }

  #shown(): Item[] {
    return this.#items.slice(this.#first, this.#first + perPage);
  }

  #card(item: Item, n: number): HTMLElement {
    const link = h("a", { href: this.#places.question(item.id) }, this.#t("question_n", { n }));
    const { element } = keptQuestion(item, this.#progress, () => this.#drawTally());
    return h("li", { class: "card stack tight" }, h("h2", { class: "eyebrow" }, link), element);
  }

  #focus(card: number): void {
    const input = this.#list.children[card]?.querySelector<HTMLElement>("textarea, input, select");
    input?.focus({ preventScroll: true });
    this.#scrollTo(card);
  }

  #scrollTo(card: number): void {
    this.#list.children[card]?.scrollIntoView({ block: "center" });
  }

  #drawTally(): void {
    const t = this.#t;
    const records = this.#progress.all("items");
    const passed = this.#items.filter(({ id }) => standing(records.get(id)) === "pass").length;
    const total = this.#items.length;
    const dot = ({ id }: Item, i: number) => {
      const state = standing(records.get(id));
      const n = this.#first + i + 1;
      const props = { class: `dot ${state}`, "aria-label": t(`dot_${state}`, { n }) };
      return button(n, () => this.#focus(i), props);
    };
    fill(
      this.#tally,
      h("p", {}, t.rich("tally", { count: h("strong", {}, t("n_of", { n: passed, total })) })),
      h("progress", { max: total, value: passed, "aria-label": t("questions_passed") }),
      total > 1 && h("div", { class: "dots" }, this.#shown().map(dot)),
    );
    if (this.#progress.lasting === this.#warning.hasChildNodes()) {
      fill(this.#warning, !this.#progress.lasting && notice("warning", t("not_kept")));
    }
  }

  #offerActions(): void {
    const t = this.#t;
    const again = startAgain(t, t("start_again"), t("clear_answers"), () => {
      this.#progress.reset("items");
      this.#turnTo(0);
      this.#offerActions();
      this.#focus(0);
    });
    fill(this.#actions, handInForm(this.#progress, t, again));
  }
}
