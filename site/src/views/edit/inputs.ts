import { field, select, verbatim } from "../../ui/controls";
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

/** In a field, an embedded image stands as `image:1`, in place of its pages of base64. */
export function imageNames() {
  const urls: string[] = [];
  const name = (url: string) => `](image:${urls.indexOf(url) + 1 || urls.push(url)})`;
  return {
    name,
    short: (text = "") => text.replace(/\]\((data:image\/[^\s()]+)\)/g, (_, url) => name(url)),
    full: (text: string) =>
      text.replace(/\]\(image:(\d+)\)/g, (typed, n) => (urls[n - 1] ? `](${urls[n - 1]})` : typed)),
  };
}

/** A line of Markdown, which grows if it has more. */
export function proseInput(value: string | undefined, onText: OnText, props: Props = {}) {
  const { short, full } = imageNames();
  return textArea(short(value), (text) => onText(full(text)), {
    rows: 1,
    spellcheck: true,
    ...props,
  });
}

type OnNumber = (value: number | undefined) => unknown;

export function numberInput(value: number | undefined, onNumber: OnNumber, props: Props = {}) {
  const read = (text: string) => onNumber(text ? Number(text) : undefined);
  return textInput(value, read, { type: "number", step: "any", ...props });
}

/** A whole number from 1, or none, which `placeholder` explains. */
export function countInput(value: number | undefined, onNumber: OnNumber, placeholder: string) {
  const read = (n = 0) => onNumber(n >= 1 ? Math.trunc(n) : undefined);
  return numberInput(value, read, { min: 1, step: 1, placeholder });
}

/** A share of 1, typed in per cent. */
export function percentInput(share: number | undefined, onShare: OnNumber, props: Props) {
  const times = (n: number | undefined, by: number) => n && Number((n * by).toPrecision(12));
  return numberInput(times(share, 100), (n) => onShare(times(n, 0.01)), { max: 100, ...props });
}

/** A handler of keydown. Shift and Enter is left to make a new line. */
export function onEnter(act: () => unknown) {
  return (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    act();
  };
}

/** A menu with short names, and under it what the chosen one means, which would not fit in the menu. */
export function explainedSelect<V extends string>(
  label: string,
  options: readonly (readonly [value: V, name: string, meaning: string])[],
  chosen: V,
  onChange: (value: V) => unknown,
): HTMLElement {
  const meaningOf = (wanted: V) => options.find(([value]) => value === wanted)?.[2] ?? "";
  const meaning = h("span", {}, meaningOf(chosen));
  const menu = select(
    options.map(([value, name]) => [value, name] as const),
    chosen,
    (value) => {
      meaning.textContent = meaningOf(value);
      onChange(value);
    },
  );
  return field(label, menu, meaning);
}
