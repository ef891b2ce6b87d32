import { engine, latest, type Question } from "../../engine";
import { field } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { evidence, spokenEvidence } from "../../ui/evidence";
import { markdown } from "../../ui/markdown";
import { errorNotice } from "../../ui/problems";
import { type Attempt, questionWidget } from "../../widgets/question/widget";
import { optionOf } from "./answer/kinds";
import { textArea } from "./inputs";

/** How a question looks, with a place to try an answer. Choices and parts are tried as a learner would. */
export class Preview {
  readonly #looks = h("div", { class: "looks" });
  readonly #answer = textArea("", () => this.#try(), { rows: 1 });
  readonly #tried = h("div");
  readonly #spoken = h("p", { class: "sr-only", role: "status" });
  readonly #typed = h(
    "div",
    { class: "stack" },
    field("Try an answer", this.#answer),
    this.#tried,
    this.#spoken,
  );
  readonly element = h(
    "div",
    { class: "card stack" },
    h("h2", { class: "eyebrow" }, "Preview"),
    this.#looks,
    this.#typed,
  );
  readonly #newest = latest();
  #drawn?: string | Question;
  #gradable?: Question;
  #attempt: Attempt & { shape?: string } = {};

  /** Forgets the answer that was tried. */
  clear(): void {
    this.#answer.value = "";
    this.#attempt = {};
  }

  /** Shows the question's words ahead of the engine's review, where they stand alone. */
  showText(item: Question): void {
    if (!hasWidget(item)) this.#drawText(item.question ?? "");
  }

  show(item: Question, gradable: boolean): void {
    const asWidget = gradable && hasWidget(item);
    this.#typed.hidden = hasWidget(item);
    this.#gradable = gradable && !asWidget ? item : undefined;
    if (asWidget) this.#drawWidget(item);
    else this.#drawText(item.question ?? "");
    this.#try();
  }

  #drawText(question: string): void {
    if (question === this.#drawn) return;
    this.#drawn = question;
    const empty = h("p", { class: "muted serif" }, "Your question shows here.");
    fill(this.#looks, question ? markdown(question) : empty);
  }

  #drawWidget(item: Question): void {
    this.#drawn = item;
    // An answer that was given to other choices or parts would mean something else now.
    const shape = JSON.stringify(
      [item, ...(item.parts ?? [])].map(({ choices }) => choices?.map((one) => optionOf(one).text)),
    );
    if (shape !== this.#attempt.shape) this.#attempt = { shape };
    const attempt = this.#attempt;
    const widget = questionWidget({
      item,
      attempt,
      grade: (answer) => engine.grade(item, answer),
      onInput: (text) => Object.assign(attempt, { text }),
      onResult: (_, answer) => Object.assign(attempt, { answer }),
    });
    fill(this.#looks, widget.element);
  }

  async #try(): Promise<void> {
    const answer = this.#answer.value;
    const item = this.#gradable;
    try {
      const result = await this.#newest(
        item && answer ? engine.grade(item, answer) : Promise.resolve(null),
      );
      fill(this.#tried, result && evidence(answer, result));
      const said = result ? spokenEvidence(result) : "";
      if (said !== this.#spoken.textContent) this.#spoken.textContent = said;
    } catch (error) {
      fill(this.#tried, errorNotice(error));
    }
  }
}

function hasWidget({ choices, parts }: Question): boolean {
  return Boolean(choices || parts);
}
