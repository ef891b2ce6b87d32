import type { Extract } from "../engine";
import { field, select, verbatim } from "../ui/controls";
import { h } from "../ui/dom";

const kinds = [
  ["final", "The final answer"],
  ["last_number", "The last number"],
  ["last_line", "The last line"],
  ["boxed", "The last \\boxed{…}"],
  ["after", "What follows a marker"],
  ["regex", "The last match of a pattern"],
] as const;

type Kind = (typeof kinds)[number][0] | "";

/** A choice of the part of a long text to grade. `whole` words the choice of no part. */
export function extractField(
  label: string,
  whole: string,
  value: Extract | undefined,
  onchange: (value?: Extract) => void,
) {
  const [startKind = "", startText = "####"] =
    typeof value === "object" ? (Object.entries(value)[0] ?? []) : [value];
  let kind = startKind as Kind;
  const takesText = () => kind === "after" || kind === "regex";
  const report = () => {
    text.hidden = !takesText();
    if (kind === "after") onchange({ after: text.value });
    else if (kind === "regex") onchange({ regex: text.value });
    else onchange(kind || undefined);
  };
  const text = h("input", {
    ...verbatim,
    type: "text",
    value: startText,
    hidden: !takesText(),
    "aria-label": `${label}: marker or pattern`,
    onchange: report,
  });
  const choice = select<Kind>([["", whole], ...kinds], kind, (chosen) => {
    kind = chosen;
    report();
  });
  const both = field(label, choice);
  both.append(text);
  return both;
}
