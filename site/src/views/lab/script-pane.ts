import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { Pane } from "../../ui/pane";

/** A pane for work that runs a script, which may take seconds: it says so, and can stop it. */
export class ScriptPane extends Pane {
  readonly #sign = h(
    "p",
    { class: "running row" },
    "Running the scorer…",
    button("Stop", () => this.set(notice("info", "The run was stopped.")), { class: "small" }),
  );

  override show<T>(work: (signal: AbortSignal) => Promise<T>, draw: (result: T) => Child) {
    this.element.prepend(this.#sign);
    return super.show(work, draw);
  }
}
