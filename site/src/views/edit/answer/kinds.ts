/** The kinds of answer that the form offers, and what becomes of a question that is turned into another. */

import type { Choice, ChoiceOptions, Question, Span } from "../../../engine";
import { withoutEmpty } from "../../../widgets/draft/session";
import { modelOf, type SpanKind, spanOf } from "./span-model";

/** Those that a part can have. */
export const simpleKinds = [
  ["any", "Words"],
  ["number", "Number"],
  ["quantity", "Quantity"],
  ["math", "Expression"],
  ["choices", "Choices"],
] as const;

export const allKinds = [...simpleKinds, ["parts", "Parts"], ["pairs", "Matching"]] as const;

export type AnswerKind = (typeof allKinds)[number][0];

const contentKeys = ["required", "forbidden", "or", "exact", "choices", "parts"] as const;
const answerKeys = [...contentKeys, "multiple", "at_least", "ordered", "whole", "only"] as const;

/** The keys that depend on the kind, with those that are not set as undefined. */
export function answerOf(item: Question): Question {
  return Object.fromEntries(answerKeys.map((key) => [key, item[key]]));
}

export function hasAnswer(item: Question): boolean {
  return contentKeys.some((key) => item[key]?.length);
}

export function optionOf(choice: Choice): ChoiceOptions {
  return typeof choice === "string" ? { text: choice } : choice;
}

export function kindOf(item: Question): AnswerKind {
  if (item.parts) return arePairs(item.parts) ? "pairs" : "parts";
  if (item.choices) return "choices";
  const { kind } = modelOf(firstSpan(item) ?? "");
  return simpleKinds.find(([key]) => key === kind)?.[0] ?? "any";
}

function firstSpan({ required, or }: Question): Span | undefined {
  return required?.[0] ?? or?.[0]?.required?.[0];
}

/** Whether the parts are prompts that share one menu, and have nothing that a table of pairs would hide. */
function arePairs(parts: Question[]): boolean {
  const menuOf = ({ choices = [] }: Question) =>
    choices.map((one) => optionOf(one).text).join("\n");
  const isPair = (part: Question) => {
    const { question, choices = [], ...rest } = part;
    const options = choices.map(optionOf);
    return (
      Boolean(question) &&
      Object.keys(rest).length === 0 &&
      options.filter(({ correct }) => correct).length === 1 &&
      !options.some(({ hint, credit }) => hint || credit) &&
      menuOf(part) === menuOf(parts[0] ?? {})
    );
  };
  return parts.every(isPair);
}

/** The first right answer that an item names. */
export function rightText(item: Question): string {
  const correct = item.choices?.map(optionOf).find(({ correct }) => correct);
  return correct?.text ?? modelOf(firstSpan(item) ?? item.exact?.[0] ?? "").text;
}

export interface Pair {
  prompt: string;
  match: string;
}

/** A part for each pair. The menu is sorted, so that its order gives nothing away. */
export function partsOfPairs(pairs: Pair[], wrong: string[]): Question[] {
  const texts = [...pairs.map(({ match }) => match), ...wrong].map((text) => text.trim());
  const menu = [...new Set(texts)]
    .filter(Boolean)
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  return pairs.map(({ prompt, match }) =>
    withoutEmpty({
      question: prompt,
      choices: menu.map((text) => (text === match.trim() ? { text, correct: true } : text)),
    }),
  );
}

/** The keys to change so that an item is of another kind, with as much of its answer as that can hold. */
export function converted(item: Question, to: AnswerKind): Question {
  return answerOf(convert(item, to));
}

function convert(item: Question, to: AnswerKind): Question {
  const parts = item.parts ?? [withoutEmpty(answerOf(item))];
  if (to === "parts") return { parts: item.parts ?? [...parts, {}] };
  if (to === "pairs") {
    const pairs = parts.map((part) => ({ prompt: part.question ?? "", match: rightText(part) }));
    return {
      parts: partsOfPairs(
        pairs.filter(({ prompt, match }) => prompt || match),
        [],
      ),
    };
  }
  const [first = {}] = parts;
  const right = rightText(first);
  if (to === "choices") {
    if (first.choices) return first;
    const wrong = (first.forbidden ?? []).map(modelOf).map(({ text, hint }) => ({ text, hint }));
    return { choices: [{ text: right, correct: true }, ...wrong].filter(({ text }) => text) };
  }
  const required = first.choices ? [right].filter(Boolean) : first.required;
  return {
    ...first,
    choices: undefined,
    multiple: undefined,
    required: required?.map((span) => asKind(span, to)),
  };
}

function asKind(span: Span, kind: SpanKind): Span {
  const model = modelOf(span);
  const [unit] = [model.unit ?? []].flat();
  const text = unit && kind !== "number" ? `${model.text} ${unit}` : model.text;
  return spanOf({ ...model, kind, text });
}
