import type { Result } from "../../engine/types";
import type { Props } from "../../ui/dom";
import type { Texts } from "../../ui/texts";

/** What a learner answers with: a field, a set of options, or several of them. */
export interface AnswerInput {
  element: HTMLElement;
  /** The answer as the engine takes it. */
  read(): string;
  write(answer: string): void;
  /** Takes the focus after a check, where the learner is likely to type on. */
  refocus?(): void;
  /** Shows the result of a checked answer on the input itself. */
  mark?(result: Result, answer: string): void;
  /** Why there is nothing to check yet. */
  lacks?(): string | false;
}

export interface InputContext {
  t: Texts;
  /** The id of the element that asks the question. */
  describedBy?: string;
  changed(): void;
  submit(): void;
}

/** Props that check the answer on Enter. Shift+Enter is left to make a new line. */
export function submitsOnEnter({ submit }: InputContext): Props {
  return {
    onkeydown: (event) => {
      // Safari ends a composition before it reports the Enter that did so, with this key code.
      const composing = event.isComposing || event.keyCode === 229;
      if (event.key !== "Enter" || event.shiftKey || composing) return;
      event.preventDefault();
      submit();
    },
  };
}
