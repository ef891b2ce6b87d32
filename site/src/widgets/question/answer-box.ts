import { Stopped } from "../../engine/errors";
import { latest } from "../../engine/latest";
import { liveRegion } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import type { Texts } from "../../ui/texts";
import type { AnswerInput, InputContext } from "./input";

export interface AnswerBoxOptions<Outcome> {
  t: Texts;
  input(context: InputContext): AnswerInput;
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
  input: AnswerInput;
  /** Puts an answer in the box and checks it, as if the learner had. */
  enter(text: string): void;
  /** Grades an earlier answer again without a word to a screen reader. */
  restore(answer: string): void;
  say(text: string): void;
}

/**
 * Milliseconds before the box says that it is waiting. Drawing anything on the key itself would also
 * make Chromium hold the worker's reply back until the next frame.
 */
const patience = 200;

/**
 * An input that is graded on Check or Enter. What is checked while the engine starts waits for it.
 * It is no form, since a sandboxed frame blocks those.
 */
export function answerBox<Outcome>(options: AnswerBoxOptions<Outcome>): AnswerBox {
  const { t, describedBy } = options;
  const newest = latest();
  let slow: ReturnType<typeof setTimeout> | undefined;
  const region = liveRegion();
  const status = h("div", { class: "answer-status" });
  const wait = (text: string) => fill(status, h("p", { class: "waiting" }, text));
  const changed = () => options.onInput?.(input.read());
  const input = options.input({ t, describedBy, changed, submit: check });

  async function grade(answer: string, asked: boolean): Promise<void> {
    clearTimeout(slow);
    slow = setTimeout(() => wait(t("checking")), patience);
    try {
      const outcome = await newest(options.grade(answer)).finally(() => clearTimeout(slow));
      fill(status);
      options.show(outcome, answer, asked);
    } catch (error) {
      options.clear();
      fill(status, fault(error, t));
    }
  }

  function check(): void {
    const lack = input.lacks?.();
    input.refocus?.();
    if (lack) {
      wait(lack);
      region.say(lack);
    } else {
      grade(input.read(), true);
    }
  }

  input.write(options.text ?? "");
  return {
    element: h(
      "div",
      { class: `answer-box${input.refocus ? " typed" : ""}` },
      input.element,
      button(t("check"), check, { class: "primary", part: "button" }),
      status,
      region.element,
    ),
    input,
    enter(text) {
      input.write(text);
      changed();
      check();
    },
    restore: (answer) => grade(answer, false),
    say: region.say,
  };
}

function fault(error: unknown, t: Texts): Child {
  const text = error instanceof Error ? error.message : String(error);
  const lead = !(error instanceof Stopped) && `${t("not_graded")} `;
  return h("p", { class: "fault", role: "alert" }, lead, h("span", { lang: "en" }, text));
}
