import type { Pack } from "../../engine/types";
import type { Child } from "../../ui/dom";

export interface LabStepContext {
  pack: Pack;
  /** Aborts when the learner leaves the step. */
  signal: AbortSignal;
  /** Marks the step as done. */
  done(): void;
  /** Says whether the step's closing text is true of what is on the screen. It shows only then. */
  holds(whether: boolean): void;
}

/** Draws the activity of a lesson step that has a `lab` key. */
export type LabStep = (kind: string, context: LabStepContext) => Child;
