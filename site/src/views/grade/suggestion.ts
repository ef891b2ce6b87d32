/** Draws a suggested pack: how it does on answers that it never saw, and what each rule catches. */

import type { AgreementReport, SuggestedItem, Suggestion, SuggestRule } from "../../engine";
import { disclosure, notice, stats } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { count, percent, plural } from "../../ui/format";
import { agreementView } from "../../widgets/agreement/agreement";
import { ruleWords } from "../../widgets/question/contract";
import { quotations } from "./answer";
import { kappa } from "./counts";

export function suggestionView(
  { held_out, reason, notes, items }: Suggestion,
  actions: Child,
): Child {
  return [
    held_out
      ? heldOut(held_out)
      : notice("warning", `Nothing could be held out to test on, with ${reason}.`),
    notes.length > 0 &&
      notice(
        "info",
        notes.map((note) => h("p", {}, note)),
      ),
    actions,
    itemCards(items),
  ];
}

function heldOut(a: AgreementReport): Child {
  const { false_accept_rate: accepts, false_reject_rate: rejects } = a;
  return [
    stats([
      {
        label: "Agreement on held-out answers",
        value: percent(a.observed ?? 0),
        note: `of ${count(a.n)}; ${kappa(a.kappa)}`,
      },
      {
        label: "False accepts",
        value: count(accepts.count),
        note: `of ${count(accepts.of)} marked fail`,
      },
      {
        label: "False rejects",
        value: count(rejects.count),
        note: `of ${count(rejects.of)} marked pass`,
      },
    ]),
    disclosure(
      "How this was measured",
      h(
        "div",
        { class: "stack" },
        h(
          "p",
          {},
          "Each answer was graded by rules that were learnt without it, and without any copy of it.",
        ),
        agreementView(a),
      ),
    ),
  ];
}

function itemCards(items: SuggestedItem[]): Child {
  const atOnce = 10;
  const rest = items.slice(atOnce);
  const showMore = () => {
    const cards = h("div", { class: "stack" }, itemCards(rest));
    more.replaceWith(cards);
    cards.querySelector("h3")?.focus();
  };
  const more = h("div", {}, button(`Show more items (${count(rest.length)} left)`, showMore));
  return [items.slice(0, atOnce).map(itemCard), rest.length > 0 && more];
}

function itemCard({
  item,
  question,
  passes,
  fails,
  missed,
  warning,
  held_out,
  rules,
}: SuggestedItem): Child {
  const facts = [
    question && question !== item && item,
    `${count(passes)} marked pass, ${count(fails)} marked fail`,
    held_out && `held-out agreement ${percent(held_out.observed ?? 0)}`,
    missed > 0 && `${plural(missed, "pass", "passes")} that no rule catches`,
  ];
  return h(
    "div",
    { class: "card stack tight suggested" },
    h("h3", { dir: "auto", tabindex: -1 }, question || item),
    h("p", { class: "help" }, facts.filter(Boolean).join(" · ")),
    warning && notice("warning", warning),
    rules.length > 0 && h("ol", {}, rules.map(ruleLine)),
  );
}

function ruleLine({
  required,
  forbidden,
  passes,
  fails,
  examples,
  false_accepts,
}: SuggestRule): Child {
  return h(
    "li",
    {},
    h("p", {}, ruleWords({ required, forbidden })),
    h("p", { class: "help" }, `Catches ${count(passes)} marked pass: `, quotations(examples)),
    fails > 0 &&
      h(
        "p",
        { class: "help" },
        h("strong", {}, `Also catches ${count(fails)} marked fail: `),
        quotations(false_accepts),
      ),
  );
}
