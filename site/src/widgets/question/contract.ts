import type { Contract, Rule, Span } from "../../engine/types";
import { type Child, h } from "../../ui/dom";
import { type Texts, textsFor } from "../../ui/texts";
import { optionsOf } from "./choice-input";
import { spanLabel, spelledOut } from "./spans";

/** A contract in one line that a learner can read. */
export function contractLine(contract: Contract, t: Texts): HTMLElement {
  return h("p", { class: "contract" }, clauses(contract, t));
}

function clauses(contract: Contract, t: Texts): Child[] {
  const { exact, match = "words", or = [], at_least, extract, parts = [] } = contract;
  const rules = [
    ruleWords(contract, t),
    ...or.map((rule) => [`${t("or")} `, ruleWords(rule, t)]),
  ].filter((rule) => rule.length > 0);
  const correct = optionsOf(contract).flatMap(({ text, correct }) => (correct ? code(text) : []));
  const setting = (key: "typos" | "forms" | "accents" | "only") =>
    contract[key] && [`${key}: `, code(`${contract[key]}`)];
  const all: Child[] = [
    ...parts.map((part, i) => [`${t("part_n", { n: i + 1 })}: `, clauses(part, t)]),
    correct.length > 0 && t.rich("rule_requires", { list: joined(correct, ", ") }),
    exact !== undefined && t.rich("rule_exact", { list: either([exact].flat(), t) }),
    ...rules,
    at_least && t("rule_at_least", { n: at_least }),
    contract.ordered && t("rule_ordered"),
    contract.whole && t("rule_whole"),
    contract.negation === "aware" && t("rule_negation"),
    extract &&
      t.rich("rule_extract", {
        part: code(typeof extract === "string" ? extract : JSON.stringify(extract)),
      }),
    rules.length > 0 && ["match: ", code(match)],
    ...(["typos", "forms", "accents", "only"] as const).map(setting),
  ];
  return joined(all.filter(Boolean), " · ");
}

export function ruleWords({ required = [], forbidden = [] }: Rule, t = textsFor()): Child[] {
  const list = (spans: Span[]) =>
    joined(
      spans.map((span) => spanWords(span, t)),
      ", ",
    );
  const parts = [
    required.length > 0 && t.rich("rule_requires", { list: list(required) }),
    forbidden.length > 0 && t.rich("rule_forbids", { list: list(forbidden) }),
  ];
  return joined(parts.filter(Boolean), " · ");
}

function spanWords(written: Span, t: Texts): Child {
  const span = spelledOut(written);
  const { any, regex, tolerance, unit = [], except = [] } = span;
  const value = [spanLabel(span), tolerance && `± ${tolerance}`, [unit].flat()[0]];
  return [
    either(any ?? [regex ? `/${regex}/` : value.filter(Boolean).join(" ")], t),
    span.case && ` ${t("rule_case")}`,
    except.length > 0 && [" ", t.rich("rule_except", { list: either(except, t) })],
  ];
}

function either(texts: string[], t: Texts): Child {
  return joined(texts.map(code), ` ${t("or")} `);
}

function code(text: string): HTMLElement {
  return h("code", {}, text);
}

function joined(parts: Child[], separator: string): Child[] {
  return parts.map((part, i) => [i > 0 && separator, part]);
}
