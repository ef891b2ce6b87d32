import type { ChoiceOptions, Question } from "../../engine/types";
import { type Child, h, uniqueId } from "../../ui/dom";
import { phrase } from "../../ui/markdown";
import { type AnswerInput, type InputContext, submitsOnEnter } from "./input";

export function optionsOf({ choices = [] }: Question): ChoiceOptions[] {
  return choices.map((choice) => (typeof choice === "object" ? choice : { text: `${choice}` }));
}

export function picksSeveral(item: Question): boolean {
  return item.multiple || optionsOf(item).filter(({ correct }) => correct).length > 1;
}

/** A to Z, then AA, AB and so on, as the engine names options. */
export function letter(at: number): string {
  return (at < 26 ? "" : letter(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/** A pick has its letter, since an option's text may be another's letter, and its text, to be read. */
function picks(item: Question): string[] {
  return optionsOf(item).map(({ text }, i) => `(${letter(i)}) ${text.trim()}`);
}

/** Which options an answer of this widget picks. One that was moved or reworded since is not picked. */
function pickedIn(answer: string, all: string[]): boolean[] {
  return all.map((pick) => `; ${answer}; `.includes(`; ${pick}; `));
}

/** A control takes no name from the MathML in its label, so it is named by the TeX. Null without any. */
export function mathsAsName(source = ""): string | null {
  const hasMaths = h("div", {}, phrase(source)).querySelector("math");
  return hasMaths && source.replace(/\$|\\[()[\]]/g, "");
}

/** Radio buttons, or checkboxes where several may be picked. */
export function choiceInput(item: Question, context: InputContext, name?: Child): AnswerInput {
  const { t, changed, describedBy } = context;
  const several = picksSeveral(item);
  const all = picks(item);
  const shared = { type: several ? "checkbox" : "radio", name: uniqueId(), onchange: changed };
  const boxes = optionsOf(item).map(({ text }) =>
    h("input", { ...shared, ...submitsOnEnter(context), "aria-label": mathsAsName(text) }),
  );
  const labels = optionsOf(item).map(({ text }, i) =>
    h("label", { class: "option", part: "option" }, boxes[i], h("div", {}, phrase(text))),
  );
  const how = t(several ? "choose_several" : "choose_one");
  const legend = h("legend", { part: "label" }, name ? [name, several && ` (${how})`] : how);
  const read = () => all.filter((_, i) => boxes[i]?.checked).join("; ");
  return {
    element: h("fieldset", { class: "options", "aria-describedby": describedBy }, legend, labels),
    read,
    write(answer) {
      const picked = pickedIn(answer, all);
      for (const [i, box] of boxes.entries()) box.checked = picked[i] ?? false;
    },
    lacks: () => read() === "" && t("choose_first"),
  };
}

/** A menu holds plain text only, so options with maths or images are lettered, and drawn in a `key`. */
export function menuInput(item: Question, context: InputContext): AnswerInput & { key?: Child } {
  const all = picks(item);
  const drawn = optionsOf(item).map(({ text }) => h("li", {}, phrase(text)));
  const lettered = drawn.some((option) => option.querySelector("math, img, table, pre"));
  const menu = h(
    "select",
    { part: "field", onchange: context.changed },
    h("option", { value: "" }, context.t("choose")),
    drawn.map((option, i) => h("option", {}, lettered ? letter(i) : option.textContent)),
  );
  return {
    element: menu,
    key: lettered && h("ol", { class: "option-key" }, drawn),
    read: () => all[menu.selectedIndex - 1] ?? "",
    write(answer) {
      menu.selectedIndex = all.indexOf(answer) + 1;
    },
  };
}
