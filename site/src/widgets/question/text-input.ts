import { verbatim } from "../../ui/controls";
import { h, uniqueId } from "../../ui/dom";
import { type AnswerInput, type InputContext, submitsOnEnter } from "./input";

const tallest = 8;

function typing(context: InputContext) {
  return { ...verbatim, ...submitsOnEnter(context), dir: "auto", part: "field" };
}

/** The field of a question that has one answer. */
export function textInput(context: InputContext): AnswerInput {
  const field = h("textarea", {
    ...typing(context),
    id: uniqueId(),
    rows: 1,
    enterkeyhint: "done",
    "aria-describedby": context.describedBy,
    oninput: () => {
      fit();
      context.changed();
    },
  });

  /** Grows the field with its text, in browsers without the CSS for that. */
  function fit(): void {
    if (CSS.supports("field-sizing", "content")) return;
    field.rows = 1;
    while (field.rows < tallest && field.scrollHeight > field.clientHeight) field.rows++;
  }

  const label = h("label", { for: field.id, part: "label" }, context.t("your_answer"));
  return {
    element: h("div", { class: "text-input" }, label, field),
    read: () => field.value,
    write(answer) {
      field.value = answer;
      requestAnimationFrame(fit);
    },
    refocus: () => field.focus(),
  };
}

/** The field of one part. Its width follows what is typed, and says nothing of the answer. */
export function blankInput(context: InputContext, placeholder: string): AnswerInput {
  const field = h("input", {
    ...typing(context),
    type: "text",
    placeholder,
    oninput: () => {
      fit();
      context.changed();
    },
  });
  const fit = () => {
    field.size = Math.min(Math.max(field.value.length + 1, 9), 60);
  };
  return {
    element: field,
    read: () => field.value,
    write(answer) {
      field.value = answer;
      fit();
    },
  };
}
