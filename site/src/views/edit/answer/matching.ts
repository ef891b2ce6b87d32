/** How an answer is compared with the spans. */

import type { Extract, Question } from "../../../engine";
import { checkbox, field, select } from "../../../ui/controls";
import { type Child, h } from "../../../ui/dom";
import { plural } from "../../../ui/format";
import { countInput, explainedSelect, textInput } from "../inputs";
import type { Editing } from "./editing";
import type { AnswerKind } from "./kinds";

export const matchingKeys: (keyof Question)[] = [
  "match",
  "typos",
  "forms",
  "accents",
  "negation",
  "only",
  "ordered",
  "whole",
  "at_least",
  "extract",
  "lang",
];

const modes = [
  ["words", "Words", "Whole words, forgiving case and typography."],
  ["loose", "Loose", "Also word forms, any order, small typos and a part of a long span."],
  ["literal", "Literal", "Any stretch of characters, even inside a word."],
] as const;

const negations = [
  ["aware", "Does not count", "“Canberra, not Sydney” is read as it is meant."],
  ["note", "Counts, on purpose", "It gets a note, and the probe does not report it."],
] as const;

/** `inherited` is the name of leaving a setting to the question, for a part. */
export function matchingFields(editing: Editing, kind: AnswerKind, inherited?: string): Child {
  const { item, change } = editing;
  const { match, typos = 0, forms, accents, negation, only, ordered, whole, at_least } = item();
  const extract = extractFields(item().extract, (extract) => change({ extract }));
  if (kind === "choices" || kind === "pairs") return extract;
  const slips = Math.max(typos, 1);
  return [
    explainedSelect(
      "Match",
      inherited ? [["", inherited, ""] as const, ...modes] : modes,
      match ?? (inherited ? "" : "words"),
      (match) => change({ match: match || undefined }),
    ),
    h(
      "div",
      { class: "switches" },
      checkbox(`Forgive ${plural(slips, "typo")} in a long word`, typos > 0, (on) =>
        change({ typos: on ? slips : undefined }),
      ),
      checkbox("Forgive word forms, such as a plural", !!forms, (forms) => change({ forms })),
      checkbox("Accents count", accents === "keep", (on) =>
        change({ accents: on ? "keep" : undefined }),
      ),
      checkbox("A list may hold only the required spans", !!only, (only) => change({ only })),
      checkbox("The answer may hold nothing else, not even a sentence", !!whole, (whole) =>
        change({ whole }),
      ),
      checkbox("The required spans must come in order", !!ordered, (ordered) =>
        change({ ordered }),
      ),
    ),
    explainedSelect(
      "A denied span, as in “not Canberra”",
      [...negations, ["", inherited ?? "Counts", inherited ? "" : "It gets a note."] as const],
      negation ?? "",
      (negation) => change({ negation: negation || undefined }),
    ),
    kind !== "parts" &&
      field(
        "At least",
        countInput(at_least, (at_least) => change({ at_least }), "all"),
        "How many of the required spans are enough.",
      ),
    extract,
  ];
}

const parts = [
  ["", "The whole answer"],
  ["final", "A solution's final answer"],
  ["last_number", "The last number"],
  ["last_line", "The last line"],
  ["boxed", "The last \\boxed{…}"],
  ["after", "What follows a marker"],
  ["regex", "A pattern's last match"],
] as const;

function extractFields(extract: Extract | undefined, onChange: (extract?: Extract) => void): Child {
  const [key, text] = typeof extract === "object" ? (Object.entries(extract)[0] ?? []) : [extract];
  let part = parts.find(([name]) => name === key)?.[0] ?? "";
  const update = () => {
    const { value } = argument;
    argumentField.hidden = part !== "after" && part !== "regex";
    if (part === "after") onChange(value ? { after: value } : undefined);
    else if (part === "regex") onChange(value ? { regex: value } : undefined);
    else onChange(part || undefined);
  };
  const argument = textInput(text, update);
  const argumentField = field("Marker or pattern", argument);
  argumentField.hidden = text === undefined;
  const choice = select(parts, part, (chosen) => {
    part = chosen;
    update();
  });
  return [field("Part to grade", choice), argumentField];
}
