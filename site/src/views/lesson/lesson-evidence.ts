import { evidence, spokenEvidence } from "../../ui/evidence";
import type { Texts } from "../../ui/texts";
import { feedback, type Graded, spokenFeedback } from "../../widgets/question/feedback";

/**
 * A step is about the contract, so it shows the engine's own notes, which name the very character.
 * Those are English, and in another language they wait under "Details". Hints are left out: they
 * help to pass a question, which is not the goal here.
 */
export function lessonEvidence(
  graded: Omit<Graded, "answer"> & { answer: string | null },
  t: Texts,
) {
  const result = { ...graded.result, hints: [] };
  if (!t.translated)
    return { drawn: evidence(graded.answer, result), spoken: spokenEvidence(result) };
  const told = { item: graded.item, answer: graded.answer ?? "", result };
  const manner = { t, reveal: true };
  return { drawn: feedback(told, manner), spoken: spokenFeedback(told, manner) };
}
