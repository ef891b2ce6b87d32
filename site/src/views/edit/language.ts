import { type EditorLanguage, engine, latest } from "../../engine";
import { notice } from "../../ui/blocks";
import { field, select } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { problemList } from "../../ui/problems";
import { textInput } from "./inputs";

const another = "another";

let known: Promise<EditorLanguage[]> | undefined;

/** A menu of the languages that have rules, a box for any other tag, and a notice if that has none. */
export function languageField(
  label: string,
  unset: string,
  value: string | undefined,
  onChange: (tag: string) => void,
): HTMLElement {
  const element = h("div", { class: "stack tight" });
  const warning = h("div", { role: "status" });
  const newest = latest();
  const warn = async (lang: string) => {
    const problems = await newest(engine.call("editor.checkLanguage", { lang })).catch(() => []);
    fill(warning, problems.length > 0 && notice("warning", problemList(problems)));
  };
  const set = (tag: string) => {
    onChange(tag);
    warn(tag);
  };

  function draw(languages: EditorLanguage[]): void {
    const listed = !value || languages.some(({ tag }) => tag === value);
    const tag = textInput(listed ? "" : value, (typed) => set(typed.trim()));
    const tagField = field("Its tag", tag, "As in nl, or pt-BR.");
    tagField.hidden = listed;
    const menu = select(
      [
        ["", unset],
        ...languages.map(({ tag, name }) => [tag, name] as const),
        [another, "Another…"],
      ],
      listed ? (value ?? "") : another,
      (picked) => {
        tagField.hidden = picked !== another;
        set(picked === another ? tag.value.trim() : picked);
      },
    );
    const help = "Sets how denials, word forms and decimal signs are read.";
    fill(element, field(label, menu, help), tagField, warning);
    if (value) warn(value);
  }

  known ??= engine.call("editor.languages", {});
  known.then(draw, () => {
    known = undefined;
    draw([]);
  });
  return element;
}
