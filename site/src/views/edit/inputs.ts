import { verbatim } from "../../ui/controls";
import { h, type Props } from "../../ui/dom";

type OnText = (text: string) => unknown;

export function textInput(value: string | number | undefined, onText: OnText, props: Props = {}) {
  const input = h("input", {
    ...verbatim,
    type: "text",
    dir: "auto",
    value: value ?? "",
    oninput: () => onText(input.value),
    ...props,
  });
  return input;
}

export function textArea(value: string | undefined, onText: OnText, props: Props = {}) {
  const area = h("textarea", {
    ...verbatim,
    rows: 2,
    dir: "auto",
    value: value ?? "",
    oninput: () => onText(area.value),
    ...props,
  });
  return area;
}

/** A list of texts, one a line. Blank lines do not count. */
export function linesInput(
  value: string | string[] | undefined,
  onLines: (lines: string[]) => unknown,
) {
  const text = [value ?? []].flat().join("\n");
  return textArea(text, (typed) => onLines(typed.split("\n").filter((line) => line.trim())));
}
