/** The engine's JSON: all that is generated from Go, and shorter names for some parts of it. */

import type { Pack, PackGrader, PackStep, PackTry, Question } from "./generated";

export type * from "./generated";

/** A question of a pack, which always has an id. */
export type Item = NonNullable<Pack["items"]>[number];

/** A question without the text that a learner reads. */
export type Contract = Omit<
  Question,
  "id" | "question" | "hint" | "explanation" | "examples" | "dismissed"
>;

export type Step = PackStep;
export type Trial = PackTry;
export type Grader = PackGrader;
