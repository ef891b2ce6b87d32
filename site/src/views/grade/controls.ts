/** Words the option that would mend a problem as the control that sets it. */

import { type Problem, Refused } from "../../engine";

/** The label of each option's control. */
export const labels = {
  pack: "Grade against",
  gold: "Gold column",
  gold_as: "Gold answers are",
  choices: "Options column",
  answer_column: "Answer column",
  item_column: "Item",
  learner_column: "Learner column",
  pass_word: "Words for a pass",
  sheet: "Sheet",
};

export function namingControl(problem: Problem): Problem {
  const label = new Map(Object.entries(labels)).get(problem.option ?? "");
  return label ? { ...problem, hint: `${problem.hint ?? "mend it"} under “${label}”` } : problem;
}

export function namingControls(error: unknown): unknown {
  if (!(error instanceof Refused)) return error;
  return new Refused({ ...error.refusal, problems: error.problems.map(namingControl) });
}
