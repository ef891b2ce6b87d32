import type { VerdictWords } from "../../engine";
import { field, verbatim } from "../../ui/controls";
import { h } from "../../ui/dom";

/** Two boxes for a table's own words for a pass and a fail. With both blank, `onchange` gets undefined. */
export function wordFields(
  words: VerdictWords | null | undefined,
  onchange: (words: VerdictWords | undefined) => unknown,
): HTMLElement {
  const listed = (input: HTMLInputElement) =>
    input.value.split(",").flatMap((word) => word.trim() || []);
  const changed = () => {
    const typed = { pass: listed(pass), fail: listed(fail) };
    onchange(typed.pass.length + typed.fail.length > 0 ? typed : undefined);
  };
  const box = (list: string[] = []): HTMLInputElement =>
    h("input", { ...verbatim, type: "text", value: list.join(", "), onchange: changed });
  const pass = box(words?.pass);
  const fail = box(words?.fail);
  pass.dataset.option = "pass_word";
  return h(
    "div",
    { class: "columns" },
    field("Words for a pass", pass, "With commas between, such as: good, 4, 5"),
    field("Words for a fail", fail, "Such as: bad, 1, 2, 3"),
  );
}
