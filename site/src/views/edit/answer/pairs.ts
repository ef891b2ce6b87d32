import { field } from "../../../ui/controls";
import { type Child, h } from "../../../ui/dom";
import { linesInput, onEnter, proseInput } from "../inputs";
import { type Row, Rows } from "../rows";
import type { Editing } from "./editing";
import { optionOf, type Pair, partsOfPairs, rightText } from "./kinds";
import { withoutPart } from "./listed";

/** A matching question as a table of pairs. In the pack each is a part, with the same menu. */
export function pairRows({ item, change }: Editing): Child {
  const { parts = [] } = item();
  let pairs = parts.map((part) => ({ prompt: part.question ?? "", match: rightText(part) }));
  const menu = parts[0]?.choices?.map((choice) => optionOf(choice).text) ?? [];
  let wrong = menu.filter((text) => !pairs.some(({ match }) => match === text));
  const rows = new Rows<Pair>({
    legend: "Pairs",
    help: "A learner gets each prompt with a menu of all the matches, in alphabetical order.",
    noun: "pair",
    values: pairs,
    least: parts.length > 0 ? 2 : 3,
    blank: () => ({ prompt: "", match: "" }),
    isBlank: ({ prompt, match }) => !(prompt + match).trim(),
    draw: drawPair,
    onChange(all, done, removed) {
      pairs = all;
      const examples = withoutPart(item().examples, removed);
      change({ parts: partsOfPairs(pairs, wrong), examples }, done);
    },
  });
  const further = linesInput(wrong, (lines) => {
    wrong = lines;
    change({ parts: partsOfPairs(pairs, wrong) });
  });
  return [
    rows.element,
    field("Matches that fit nothing", further, "One a line. They are in the menu too."),
  ];
}

function drawPair(row: Row<Pair>): Child {
  const set = (change: Partial<Pair>) => row.set({ ...row.value, ...change });
  const prompt = proseInput(row.value.prompt, (prompt) => set({ prompt }), {
    placeholder: "Prompt",
    onkeydown: onEnter(() => match.focus()),
  });
  const match = proseInput(row.value.match, (match) => set({ match }), {
    placeholder: "Its match",
    onkeydown: onEnter(row.next),
  });
  return h(
    "div",
    { class: "line" },
    row.named(prompt, "Prompt of"),
    row.named(match, "Match of"),
    row.remover,
  );
}
