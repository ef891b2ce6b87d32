import type { Question } from "../../../engine";
import type { Editing } from "./editing";
import { type AnswerKind, answerOf, converted, hasAnswer } from "./kinds";

/**
 * Turns a question or a part into another kind. Each turn starts from what the author last wrote, so
 * that going through the kinds with the arrow keys, or looking at one and coming back, loses nothing.
 */
export function kindSwitch(editing: Editing, first: AnswerKind): (to: AnswerKind) => void {
  const state = () => JSON.stringify(answerOf(editing.item()));
  let kind = first;
  let written: { kind: AnswerKind; item: Question } = { kind, item: editing.item() };
  let left = state();
  return (to) => {
    if (state() !== left) written = { kind, item: editing.item() };
    const keys = to === written.kind ? answerOf(written.item) : converted(written.item, to);
    editing.change(keys, hasAnswer(written.item) ? "Changed the type of answer." : undefined);
    [kind, left] = [to, state()];
  };
}
