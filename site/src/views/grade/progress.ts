import { wasCancelled } from "../../engine";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { progressBar } from "../../widgets/progress";
import type { Watch } from "./job";

/** A place that shows one piece of work at a time: its progress, and then its error if it fails. */
export class Activity {
  readonly element = h("div");
  #working = new AbortController();

  /** The work is cancelled when the signal aborts. */
  constructor(until?: AbortSignal) {
    until?.addEventListener("abort", () => this.#working.abort());
  }

  /** Gives undefined if the work failed or was cancelled. `failure` says what could not be done. */
  async run<T>(doing: string, failure: string, work: (watch: Watch) => Promise<T>) {
    this.#working.abort();
    const working = new AbortController();
    this.#working = working;
    const starter = document.activeElement;
    const end = (left?: Child) => {
      if (this.#working !== working) return;
      if (this.element.contains(document.activeElement) && starter instanceof HTMLElement)
        starter.focus();
      fill(this.element, left);
    };
    const cancel = () => {
      working.abort();
      end();
    };
    const { element, show } = progressBar(doing, cancel);
    fill(this.element, element);
    try {
      const result = await work({ signal: working.signal, onProgress: show });
      end();
      return working.signal.aborted ? undefined : result;
    } catch (error) {
      end(!working.signal.aborted && !wasCancelled(error) && errorNotice(error, failure));
      return undefined;
    }
  }
}

interface Preparation {
  doing: string;
  /** What could not be done, and the label of the button that tries again. */
  failure: string;
  again: string;
  work(watch: Watch): Promise<Child>;
  shown?(place: HTMLElement): void;
}

/** A place for what has to be worked out first: its progress, and then the thing itself. */
export function afterWork(until: AbortSignal, preparation: Preparation): HTMLElement {
  const place = h("div", { class: "stack" });
  const activity = new Activity(until);
  const run = async () => {
    fill(place, activity.element);
    const content = await activity.run(preparation.doing, preparation.failure, preparation.work);
    if (!content) return place.append(h("div", {}, button(preparation.again, run)));
    fill(place, content);
    preparation.shown?.(place);
  };
  run();
  return place;
}
