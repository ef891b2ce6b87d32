import type { Extract, Question, Rule } from "../../engine";
import { disclosure } from "../../ui/blocks";
import { checkbox, field, select } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { type Session, withoutEmpty } from "../../widgets/draft/session";
import type { Piece, Review } from "../../widgets/draft/types";
import { exampleRows } from "./examples";
import { linesInput, textInput } from "./inputs";
import { markdownField } from "./markdown-field";
import { type Row, Rows } from "./rows";
import { spanRows } from "./spans";

type Change = (keys: Question, done?: string) => void;

/** Which folded sections are open. They stay so from one question to the next. */
const unfolded = new Set<string>();

/** Every key of one item: the few that most questions need, and the rest folded away. */
export function itemForm(session: Session, piece: Piece) {
  const { item } = piece;
  const change: Change = (keys, done) => session.change(piece, keys, done);
  const examples = exampleRows(item.examples, (examples, done) => change({ examples }, done));
  const element = [
    markdownField("Question", item.question, (question) => change({ question })),
    spanRows({
      role: "required",
      legend: "The answer must have",
      help: "One word or phrase a box.",
      spans: item.required,
      onChange: (required, done) => change({ required }, done),
    }),
    spanRows({
      role: "forbidden",
      legend: "It must not have",
      spans: item.forbidden,
      onChange: (forbidden, done) => change({ forbidden }, done),
    }),
    examples.element,
    section("Hint and explanation", item, ["hint", "explanation"], feedback(item, change)),
    section(
      "Matching",
      item,
      ["match", "negation", "ordered", "whole", "at_least", "extract"],
      matching(item, change),
    ),
    section("Exact answers, further rules and id", item, ["exact", "or"], further(item, change)),
  ];
  return { element, showReview: (review: Review) => examples.showGrades(review.examples) };
}

/** A folded section names those of its keys that are set. */
function section(title: string, item: Question, keys: (keyof Question)[], body: Child): Child {
  const set = keys.filter((key) => key in item).join(", ");
  const summary = [title, set && h("span", { class: "help set" }, ` ${set}`)];
  const details = disclosure(summary, h("div", { class: "stack" }, body));
  details.open = unfolded.has(title);
  details.addEventListener("toggle", () =>
    details.open ? unfolded.add(title) : unfolded.delete(title),
  );
  return details;
}

function feedback(item: Question, change: Change): Child {
  return [
    field(
      "Hint",
      textInput(item.hint, (hint) => change({ hint }), { spellcheck: true }),
      "Shown after a miss.",
    ),
    markdownField("Explanation", item.explanation, (explanation) => change({ explanation }), {
      preview: true,
      help: "Waits behind “Show answer”.",
    }),
  ];
}

const modes = [
  ["words", "Words: whole words, forgiving typography"],
  ["loose", "Loose: also word forms, order and small typos"],
  ["literal", "Literal: any stretch of characters"],
] as const;

const negations = [
  ["aware", "Does not count (aware)"],
  ["note", "Counts, with a note, and I accept that (note)"],
  ["", "Counts, with a note (not set)"],
] as const;

function matching(item: Question, change: Change): Child {
  const atLeast = (text: string) =>
    change({ at_least: Math.trunc(Number(text)) > 0 ? Math.trunc(Number(text)) : undefined });
  return [
    field(
      "Match",
      select(modes, item.match ?? "words", (match) => change({ match })),
    ),
    field(
      "A denied span, as in “not Canberra”",
      select(negations, item.negation ?? "", (negation) =>
        change({ negation: negation || undefined }),
      ),
    ),
    h(
      "div",
      { class: "stack tight" },
      checkbox("The required spans must come in order", !!item.ordered, (ordered) =>
        change({ ordered }),
      ),
      checkbox("The answer may hold nothing else", !!item.whole, (whole) => change({ whole })),
    ),
    field(
      "At least",
      textInput(item.at_least, atLeast, { type: "number", min: 1, placeholder: "all" }),
      "How many of the required spans are enough.",
    ),
    extractFields(item.extract, (extract) => change({ extract })),
  ];
}

const parts = [
  ["", "The whole answer"],
  ["last_number", "The last number"],
  ["last_line", "The last line"],
  ["boxed", "The last \\boxed{…}"],
  ["after", "What follows a marker"],
  ["regex", "The last match of a pattern"],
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

function further(item: Question, change: Change): Child {
  const rules = new Rows<Rule>({
    legend: "Other ways to pass",
    help: "The answer passes if any rule holds. The question's own forbidden spans bind them all.",
    noun: "rule",
    values: item.or ?? [],
    least: 0,
    blank: () => ({}),
    isBlank: (rule) => Object.keys(rule).length === 0,
    draw: drawRule,
    onChange: (or, done) => change({ or }, done),
  });
  return [
    field(
      "Exact answers",
      linesInput(item.exact, (exact) => change({ exact })),
      "One a line. The whole answer must be one of them, byte for byte.",
    ),
    rules.element,
    field(
      "Question id",
      textInput(item.id, (id) => change({ id })),
      "Names the question in embeds, links and tables of answers.",
    ),
  ];
}

function drawRule(row: Row<Rule>): Child {
  const spans = (role: keyof Rule, legend: string) =>
    spanRows({
      role,
      legend,
      spans: row.value[role],
      onChange: (spans, done) => row.set(withoutEmpty({ ...row.value, [role]: spans }), done),
    });
  const both = h(
    "div",
    { class: "options stack", role: "group" },
    spans("required", "Must have"),
    spans("forbidden", "Must not have"),
  );
  return h("div", { class: "line" }, row.named(both), row.remover);
}
