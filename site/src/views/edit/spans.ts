import type { Span, SpanOptions } from "../../engine";
import { checkbox, field, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { withoutEmpty } from "../../widgets/draft/session";
import { linesInput, textInput } from "./inputs";
import { moreOptions, type Row, Rows } from "./rows";

const kinds = [
  ["any", "Words"],
  ["number", "A number"],
  ["formula", "A formula"],
  ["regex", "A regular expression"],
] as const;

/** A span as the form holds it. What its kind has no use for is kept, in case the kind is changed back. */
interface Parts extends Pick<SpanOptions, "tolerance" | "unit" | "case" | "except" | "hint"> {
  kind: (typeof kinds)[number][0];
  text: string;
  others: string[];
}

function partsOf(span: Span): Parts {
  const {
    any = [],
    number,
    formula,
    regex,
    ...rest
  }: SpanOptions = typeof span === "string" ? { any: [span] } : span;
  const [text = "", ...others] = any;
  const special = Object.entries({ number, formula, regex }).find(([, set]) => set !== undefined);
  if (!special) return { ...rest, kind: "any", text, others };
  return { ...rest, kind: special[0] as Parts["kind"], text: String(special[1]), others };
}

function spanOf({ kind, text, others, tolerance, unit, ...rest }: Parts): Span {
  if (kind === "any") return withoutEmpty({ any: [text, ...others].filter(hasText), ...rest });
  return withoutEmpty({ [kind]: text, ...(kind === "number" && { tolerance, unit }), ...rest });
}

function hasText(text: string): boolean {
  return text.trim() !== "";
}

export interface SpansOptions {
  role: "required" | "forbidden";
  legend: string;
  help?: string;
  spans: Span[] | undefined;
  onChange(spans: Span[], done?: string): void;
}

export function spanRows({ role, legend, help, spans = [], onChange }: SpansOptions): HTMLElement {
  return new Rows<Parts>({
    legend,
    help,
    noun: `${role} span`,
    values: spans.map(partsOf),
    least: 1,
    blank: () => partsOf(""),
    isBlank: ({ kind, text, others }) => !hasText(text) && (kind !== "any" || others.length === 0),
    draw: drawSpan,
    onChange: (all, done) => onChange(all.map(spanOf), done),
  }).element;
}

function drawSpan(row: Row<Parts>): Child {
  const summary = h("p", { class: "help" }, describe(row.value));
  const set = (change: Partial<Parts>) => {
    row.set({ ...row.value, ...change });
    summary.textContent = describe(row.value);
  };
  const input = textInput(row.value.text, (text) => set({ text }), {
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && row.next(),
  });
  const { toggle, panel } = moreOptions(row, () => spanOptions(row, set));
  return [h("div", { class: "line" }, row.named(input), toggle, row.remover), summary, panel];
}

/** The options in a line, so that none is at work unseen. */
function describe({ kind, others, tolerance, unit = [], except = [], ...rest }: Parts): string {
  const units = [unit].flat().join(" or ");
  return [
    kind !== "any" && kinds.find(([key]) => key === kind)?.[1].toLowerCase(),
    kind === "any" && others.length > 0 && `or ${others.join(", or ")}`,
    kind === "number" && tolerance && `± ${tolerance}`,
    kind === "number" && units && `in ${units}`,
    rest.case && "case counts",
    except.length > 0 && `except in ${except.join(", ")}`,
    rest.hint && "has a hint",
  ]
    .filter(Boolean)
    .join(" · ");
}

function spanOptions(row: Row<Parts>, set: (change: Partial<Parts>) => void): Child {
  const ofKind = h("div", { class: "stack tight" });
  const drawKind = () => {
    const { kind, others, tolerance, unit } = row.value;
    fill(
      ofKind,
      kind === "any" &&
        field(
          "Alternatives",
          linesInput(others, (others) => set({ others })),
          "One a line. Any of them counts.",
        ),
      kind === "number" && [
        field(
          "Tolerance",
          textInput(tolerance, (tolerance) => set({ tolerance })),
        ),
        field(
          "Units",
          linesInput(unit, (unit) => set({ unit })),
          "One spelling a line. One must follow the number.",
        ),
      ],
    );
  };
  drawKind();
  const kind = select(kinds, row.value.kind, (kind) => {
    set({ kind });
    drawKind();
  });
  return [
    field("Kind", kind),
    ofKind,
    checkbox("Case counts", Boolean(row.value.case), (on) => set({ case: on })),
    field(
      "Except inside",
      linesInput(row.value.except, (except) => set({ except })),
      "Longer phrases in which it does not count, one a line.",
    ),
    field(
      "Hint for this span",
      textInput(row.value.hint, (hint) => set({ hint })),
    ),
  ];
}
