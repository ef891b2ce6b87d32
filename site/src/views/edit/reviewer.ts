import { type EditorPiece, type EditorReviewed, engine, type Question } from "../../engine";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { errorNotice, problemList } from "../../ui/problems";
import type { Session } from "../../widgets/draft/session";
import { coalesced } from "../../widgets/draft/work";
import { findingList } from "../../widgets/probe/findings";
import { hasAnswer } from "./answer/kinds";
import { findingActions } from "./finding-actions";
import { Preview } from "./preview";
import { isUnasked } from "./question-list";

/** What the engine makes of one question while it is typed: its preview, and the probe. */
export class Reviewer {
  readonly element: HTMLElement;
  readonly #preview = new Preview();
  readonly #summary = h("p", { class: "help", role: "status" });
  readonly #heading = h("h2", { tabindex: -1 }, "Probe");
  readonly #findings = h("div", { class: "stack tight" });
  #piece?: EditorPiece;
  #onReview?: (review: EditorReviewed) => void;
  #drawn = "";

  constructor(
    readonly session: Session,
    signal: AbortSignal,
  ) {
    this.element = h(
      "section",
      { class: "review stack", "aria-label": "Preview and probe" },
      this.#preview.element,
      h("div", { class: "stack tight" }, this.#heading, this.#summary, this.#findings),
    );
    session.on("item", this.#refresh, signal);
  }

  /** Turns to a question, or to none. */
  follow(piece: EditorPiece | undefined, onReview?: (review: EditorReviewed) => void): void {
    if (piece?.item.id !== this.#piece?.item.id) this.#preview.clear();
    this.#piece = piece;
    this.#onReview = onReview;
    this.#drawn = "";
    this.element.hidden = !piece;
    this.#refresh();
  }

  readonly #refresh = coalesced(async () => {
    const piece = this.#piece;
    if (!piece) return;
    const { draft } = this.session;
    const written = piece.item;
    const item = draft.inCourse(written);
    this.#preview.showText(item);
    try {
      const review = await engine.call("editor.review", { item, inLesson: draft.known?.hasLesson });
      if (piece !== this.#piece || written !== piece.item) return;
      this.#onReview?.(review);
      this.#drawReview(piece, review);
      this.#preview.show(item, review.problems.length === 0);
    } catch (error) {
      this.#drawn = "";
      fill(this.#findings, errorNotice(error));
    }
  });

  #drawReview(piece: EditorPiece, review: EditorReviewed): void {
    const waiting = stillToWrite(piece.item);
    const said = waiting || summary(review);
    if (said !== this.#summary.textContent) this.#summary.textContent = said;
    const { findings } = review;
    const problems = waiting ? [] : [...review.problems, ...review.warnings];
    const unasked = !waiting && isUnasked(piece.item);
    const drawing = JSON.stringify([problems, findings, unasked, piece.item.dismissed]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const refocus = () => this.#heading.focus({ preventScroll: true });
    fill(
      this.#findings,
      unasked && h("p", { class: "help" }, "The question has no text yet, so it is unfinished."),
      problems.length > 0 && notice("warning", problemList(problems)),
      findings.length > 0 &&
        findingList(findings, (finding) =>
          findingActions(finding, this.session, async () => piece, refocus),
        ),
      this.#dismissed(piece, refocus),
    );
  }

  #dismissed(piece: EditorPiece, after: () => void): Child {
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
}

/** What has yet to be typed is no mistake, and is said as the next step. */
function stillToWrite(item: Question): string {
  if (!hasAnswer(item))
    return "There is nothing to check yet. Once you say what the answer is, the probe tries to fool it.";
  const empty = item.parts?.findIndex((part) => !hasAnswer(part)) ?? -1;
  return empty < 0 ? "" : `There is nothing to check yet in part ${empty + 1}.`;
}

function summary({ problems, examples, wrong, findings, dismissed }: EditorReviewed): string {
  if (problems.length > 0) return "The question cannot be graded yet.";
  let found = "Made-up answers, right and wrong, found no fault.";
  if (findings.length > 0) found = `${plural(findings.length, "finding")}.`;
  else if (dismissed > 0)
    found = `Nothing is open, but you dismissed ${plural(dismissed, "finding")}.`;
  if (wrong > 0)
    return `${found} ${wrong} of ${plural(examples.length, "example")} got the wrong verdict.`;
  return examples.length > 0 ? `${found} The examples hold.` : found;
}
