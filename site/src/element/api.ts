import type { Question, Result } from "../engine/types";

export interface GoldspanApi {
  /**
   * Grades one answer. An answer that is not a string is `unknown`, but for a list of strings
   * as the answer to parts or choices. An item that cannot be used
   * rejects with an Error whose `problems`, a list of `Problem`, holds every fault.
   */
  grade(item: Question, answer: unknown): Promise<Result>;
}

declare global {
  var Goldspan: GoldspanApi;

  interface GlobalEventHandlersEventMap {
    /** Bubbles from a `<gold-span>` each time that it gives a verdict. */
    "goldspan-verdict": CustomEvent<Result>;
  }

  interface HTMLElementTagNameMap {
    "gold-span": HTMLElement;
  }
}
