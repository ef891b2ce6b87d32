import { Stopped } from "../../engine/errors";
import { latest } from "../../engine/latest";
import { liveRegion } from "../../ui/announce";
import { button, verbatim } from "../../ui/controls";
import { type Child, fill, h, uniqueId } from "../../ui/dom";

export interface AnswerBoxOptions<Outcome> {
  text?: string;
  /** The id of the element that asks the question. */
  describedBy?: string;
  grade(answer: string): Promise<Outcome>;
  /** Called with the newest outcome only. `asked` is false when it was not the learner who checked. */
  show(outcome: Outcome, answer: string, asked: boolean): void;
  /** Called when the answer could not be graded. */
  clear(): void;
  onInput?(text: string): void;
}

export interface AnswerBox {
  element: HTMLElement;
  /** Puts an answer in the box and checks it, as if the learner had. */
  enter(text: string): void;
  /** Grades an earlier answer again without a word to a screen reader. */
  restore(answer: string): void;
  say(text: string): void;
}

const tallest = 8;
/**
 * Milliseconds before the box says that it is waiting. Drawing anything on the key itself would also
 * make Chromium hold the worker's reply back until the next frame.
 */
const patience = 200;

/**
 * A field that is graded on Check or Enter. What is checked while the engine starts waits for it.
 * It is no form, since a sandboxed frame blocks those.
 */
export function answerBox<Outcome>(options: AnswerBoxOptions<Outcome>): AnswerBox {
  const newest = latest();
  let slow: ReturnType<typeof setTimeout> | undefined;
  const region = liveRegion();
  const status = h("div", { class: "answer-status" });
  const field = h("textarea", {
    ...verbatim,
    id: uniqueId(),
    rows: 1,
    dir: "auto",
    part: "field",
    enterkeyhint: "done",
    "aria-describedby": options.describedBy,
    value: options.text ?? "",
    oninput: () => {
      fit();
      options.onInput?.(field.value);
    },
    onkeydown: (event) => {
      // Safari ends a composition before it reports the Enter that did so, with this key code.
      const composing = event.isComposing || event.keyCode === 229;
      if (event.key !== "Enter" || event.shiftKey || composing) return;
      event.preventDefault();
      check();
    },
  });

  /** Grows the field with its text, in browsers without the CSS for that. */
  function fit(): void {
    if (CSS.supports("field-sizing", "content")) return;
    field.rows = 1;
    while (field.rows < tallest && field.scrollHeight > field.clientHeight) field.rows++;
  }

  async function grade(answer: string, asked: boolean): Promise<void> {
    clearTimeout(slow);
    slow = setTimeout(() => fill(status, h("p", { class: "waiting" }, "Checking…")), patience);
    try {
      const outcome = await newest(options.grade(answer)).finally(() => clearTimeout(slow));
      fill(status);
      options.show(outcome, answer, asked);
    } catch (error) {
      options.clear();
      fill(status, fault(error));
    }
  }

  function check(): void {
    field.focus();
    grade(field.value, true);
  }

  requestAnimationFrame(fit);
  return {
    element: h(
      "div",
      { class: "answer-box" },
      h("label", { for: field.id, part: "label" }, "Your answer"),
      field,
      button("Check", check, { class: "primary", part: "button" }),
      status,
      region.element,
    ),
    enter(text) {
      field.value = text;
      fit();
      check();
    },
    restore: (answer) => grade(answer, false),
    say: region.say,
  };
}

function fault(error: unknown): Child {
  const text = error instanceof Error ? error.message : String(error);
  const lead = error instanceof Stopped ? "" : "This could not be graded: ";
  return h("p", { class: "fault", role: "alert" }, lead, text);
}
