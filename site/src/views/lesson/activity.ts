import type { Texts } from "../../ui/texts";
import type { StepRecord } from "../../widgets/course/progress";

/** What the lesson player gives a step's activity. */
export interface Activity {
  t: Texts;
  /** Where the learner left the step. */
  record: StepRecord;
  keep(change: StepRecord): void;
  /** Marks the step as done, which shows its closing text. */
  done(): void;
  /** Takes the closing text away while it is not true of what is on the screen. */
  holds(whether: boolean): void;
}
