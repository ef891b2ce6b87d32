import type { Question, Span, SpanOptions } from "../../engine/types";

export function spelledOut(span: Span): SpanOptions {
  return typeof span === "object" ? span : { any: [`${span}`] };
}

/** The spans of all of an item's rules. A list of one may be written without its brackets. */
export function spansOf(item: Question, role: "required" | "forbidden"): SpanOptions[] {
  return [item, item.or ?? []].flat().flatMap((rule) => [rule[role] ?? []].flat().map(spelledOut));
}

/** What names a span in a result. */
export function spanLabel(span: SpanOptions): string {
  const { any = [], regex, number, quantity, math, formula, wildcard } = span;
  return `${[any].flat()[0] ?? regex ?? number ?? quantity ?? math ?? formula ?? wildcard}`;
}
