import { engine, latest, type Question } from "../../engine";
import { notice } from "../../ui/blocks";
import { button, field } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { evidence, spokenEvidence } from "../../ui/evidence";
import { plural } from "../../ui/format";
import { markdown } from "../../ui/markdown";
import { errorNotice, problemList } from "../../ui/problems";
import type { Session } from "../../widgets/draft/session";
import type { Piece, Review } from "../../widgets/draft/types";
import { coalesced } from "../../widgets/draft/work";
import { findingList } from "../../widgets/probe/findings";
import { findingActions } from "./finding-actions";
import { textArea } from "./inputs";

/** What the engine makes of one question while it is typed: how it looks, an answer to try, and the probe. */
export class Reviewer {
  readonly element: HTMLElement;
  readonly #looks = h("div", { class: "looks" });
  readonly #answer = textArea("", () => this.#try(), { rows: 1 });
  readonly #tried = h("div");
  readonly #spoken = h("p", { class: "sr-only", role: "status" });
  readonly #summary = h("p", { class: "help", role: "status" });
  readonly #heading = h("h2", { tabindex: -1 }, "Probe");
  readonly #findings = h("div", { class: "stack tight" });
  readonly #newest = latest();
  #piece?: Piece;
  #onReview?: (review: Review) => void;
  #drawn = { question: "\0", review: "" };
  #gradable?: Question;

  constructor(
    readonly session: Session,
    signal: AbortSignal,
  ) {
    this.element = h(
      "section",
      { class: "review stack", "aria-label": "Preview and probe" },
      h(
        "div",
        { class: "card stack" },
        h("h2", { class: "eyebrow" }, "Preview"),
        this.#looks,
        field("Try an answer", this.#answer),
        this.#tried,
        this.#spoken,
      ),
      h("div", { class: "stack tight" }, this.#heading, this.#summary, this.#findings),
    );
    session.on("item", this.#refresh, signal);
  }

  /** Turns to a question, or to none. */
  follow(piece: Piece | undefined, onReview?: (review: Review) => void): void {
    if (piece?.item.id !== this.#piece?.item.id) this.#answer.value = "";
    this.#piece = piece;
    this.#onReview = onReview;
    this.#drawn.review = "";
    this.element.hidden = !piece;
    this.#refresh();
  }

  readonly #refresh = coalesced(async () => {
    const piece = this.#piece;
    if (!piece) return;
    const { item } = piece;
    this.#drawQuestion(item.question ?? "");
    try {
      const inLesson = this.session.draft.known?.hasLesson;
      const review = await engine.call<Review>("editor.review", { item, inLesson });
      if (piece !== this.#piece || item !== piece.item) return;
      this.#gradable = review.problems.length === 0 ? item : undefined;
      this.#onReview?.(review);
      this.#drawReview(piece, review);
      this.#try();
    } catch (error) {
      this.#drawn.review = "";
      fill(this.#findings, errorNotice(error));
    }
  });

  #drawQuestion(question: string): void {
    if (question === this.#drawn.question) return;
    this.#drawn.question = question;
    const empty = h("p", { class: "muted serif" }, "Your question shows here.");
    fill(this.#looks, question ? markdown(question) : empty);
  }

  #drawReview(piece: Piece, review: Review): void {
    const said = summary(review);
    if (said !== this.#summary.textContent) this.#summary.textContent = said;
    const { problems, findings } = review;
    const drawing = JSON.stringify([problems, findings, piece.item.dismissed]);
    if (drawing === this.#drawn.review) return;
    this.#drawn.review = drawing;
    const refocus = () => this.#heading.focus({ preventScroll: true });
    fill(
      this.#findings,
      problems.length > 0 && notice("warning", problemList(problems)),
      findings.length > 0 &&
        findingList(findings, (finding) =>
          findingActions(finding, this.session, async () => piece, refocus),
        ),
      this.#dismissed(piece, refocus),
    );
  }

  #dismissed(piece: Piece, after: () => void): Child {
    const { dismissed = [] } = piece.item;
    const restore = () => {
      this.session.change(piece, { dismissed: [] }, "Restored the dismissed findings.");
      after();
    };
    const link = button("Restore", restore, { class: "link" });
    return (
      dismissed.length > 0 &&
      h("p", { class: "help" }, `Dismissed: ${dismissed.join(", ")}. `, link)
    );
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

function summary({ problems, examples, wrong, findings }: Review): string {
  if (problems.length > 0) return "The question cannot be graded yet.";
  const found =
    findings.length > 0
      ? `${plural(findings.length, "finding")}.`
      : "Made-up answers, right and wrong, found no fault.";
  if (wrong > 0)
    return `${found} ${wrong} of ${plural(examples.length, "example")} got the wrong verdict.`;
  return examples.length > 0 ? `${found} The examples hold.` : found;
}
