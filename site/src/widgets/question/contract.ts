import type { Contract, Rule, Span } from "../../engine/types";
import { type Child, h } from "../../ui/dom";

/** A contract in one line that a learner can read. */
export function contractLine(contract: Contract): HTMLElement {
  const { exact, match = "words", or = [], at_least, extract } = contract;
  const rules = [ruleWords(contract), ...or.map((rule) => ["or ", ruleWords(rule)])];
  const clauses: Child[] = [
    exact !== undefined && ["is exactly ", joined([exact].flat().map(code), " or ")],
    ...rules.filter((rule) => rule.length > 0),
    at_least && `any ${at_least} are enough`,
    contract.ordered && "in this order",
    contract.whole && "and nothing else",
    contract.negation === "aware" && "a negated mention does not count",
    extract && [
      "reads only ",
      code(typeof extract === "string" ? extract : JSON.stringify(extract)),
    ],
    rules.some((rule) => rule.length > 0) && ["match: ", code(match)],
  ];
  return h("p", { class: "contract" }, joined(clauses.filter(Boolean), " · "));
}

export function ruleWords({ required = [], forbidden = [] }: Rule): Child[] {
  const parts = [
    required.length > 0 && ["requires ", joined(required.map(spanWords), ", ")],
    forbidden.length > 0 && ["forbids ", joined(forbidden.map(spanWords), ", ")],
  ];
  return joined(parts.filter(Boolean), " · ");
}

function spanWords(span: Span): Child {
  if (typeof span === "string") return code(span);
  const { any, regex, formula, number, tolerance, unit = [], except = [] } = span;
  const quantity = [number, tolerance && `± ${tolerance}`, [unit].flat()[0]];
  const texts = any ?? [regex ? `/${regex}/` : (formula ?? quantity.join(" ").trim())];
  return [
    joined(texts.map(code), " or "),
    span.case && " in this case",
    except.length > 0 && [" except in ", joined(except.map(code), " or ")],
  ];
}

function code(text: string): HTMLElement {
  return h("code", {}, text);
}

function joined(parts: Child[], separator: string): Child[] {
  return parts.map((part, i) => [i > 0 && separator, part]);
}
