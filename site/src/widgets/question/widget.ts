import type { Question, Result } from "../../engine/types";
import { button } from "../../ui/controls";
import { type Child, fill, h, uniqueId } from "../../ui/dom";
import { evidence, spokenEvidence } from "../../ui/evidence";
import { markdown } from "../../ui/markdown";
import { answerBox } from "./answer-box";

/** Where a learner left a question. */
export interface Attempt {
  /** What the field holds. */
  text?: string;
  /** The answer that was last checked. */
  answer?: string;
}

export interface QuestionOptions {
  item: Question;
  grade(answer: string): Promise<Result>;
  /** What asks the question, in place of the item's own text. */
  prompt?: Child;
  attempt?: Attempt;
  onInput?(text: string): void;
  /** `asked` is false for the attempt's answer, which is graded again when the widget is drawn. */
  onResult?(result: Result, answer: string, asked: boolean): void;
  onReveal?(): void;
}

/** A question for a learner. The missing spans and the explanation wait behind "Show answer". */
export function questionWidget(options: QuestionOptions) {
  const { item, attempt = {} } = options;
  const prompt = h(
    "div",
    { class: "prompt", id: uniqueId(), part: "question" },
    options.prompt ?? markdown(item.question ?? ""),
  );
  const feedback = h("div", { class: "feedback", part: "feedback" });
  const box = answerBox({
    text: attempt.text ?? attempt.answer,
    describedBy: prompt.id,
    grade: options.grade,
    onInput: options.onInput,
    clear: () => fill(feedback),
    show(result, answer, asked) {
      draw(answer, result, false);
      if (asked) box.say(spokenEvidence(result, { reveal: false }));
      options.onResult?.(result, answer, asked);
    },
  });

  function draw(answer: string, result: Result, reveal: boolean): void {
    const canReveal = result.missing.length > 0 || Boolean(item.explanation);
    const toggle = button(
      reveal ? "Hide answer" : "Show answer",
      () => {
        draw(answer, result, !reveal);
        feedback.querySelector<HTMLElement>(".reveal")?.focus();
        if (reveal) return;
        box.say(spokenAnswer(result, feedback));
        options.onReveal?.();
      },
      { class: "link reveal", "aria-expanded": reveal },
    );
    fill(
      feedback,
      evidence(answer, result, { reveal }),
      canReveal && toggle,
      reveal && item.explanation && h("div", { class: "explanation" }, markdown(item.explanation)),
    );
  }

  if (attempt.answer !== undefined) box.restore(attempt.answer);
  return {
    element: h("div", { class: "question" }, prompt, box.element, feedback),
    enter: box.enter,
  };
}

function spokenAnswer({ missing }: Result, feedback: HTMLElement): string {
  const explanation = feedback.querySelector(".explanation")?.textContent ?? "";
  return `${missing.length > 0 ? `Missing: ${missing.join(", ")}. ` : ""}${explanation}`;
}
