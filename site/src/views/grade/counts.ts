import type { GradedItem, GradingSummary, Problem, VerdictCounts } from "../../engine";
import { disclosure, notice, stats, table } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { verdictNames } from "../../ui/evidence";
import { count, percent, plural } from "../../ui/format";
import { problemList } from "../../ui/problems";
import { agreementView } from "../../widgets/agreement/agreement";
import { namingControl } from "./controls";
import type { Context } from "./state";
import { wasLearntHere } from "./state";

const verdicts = ["pass", "fail", "unknown"] as const;

export function spokenCounts({ total, counts: c }: GradingSummary): string {
  return `${count(c.pass)} of ${plural(total, "answer")} pass, ${count(c.fail)} fail, ${count(c.unknown)} unknown.`;
}

/** The counts, what was assumed in reading, and the agreement with a label column. */
export function countsView(s: GradingSummary, context: Context, review: Child): Child {
  const learnt = wasLearntHere(context.table);
  const ifAny = (label: string, n: number, note: string) =>
    n > 0 ? [{ label, value: count(n), note }] : [];
  return [
    stats([
      ...verdicts.map((v) => ({
        label: verdictNames[v],
        value: count(s.counts[v]),
        note: percent(s.counts[v] / s.total),
      })),
      ...(s.score * s.total - s.counts.pass > 1e-6
        ? [{ label: "Mean score", value: percent(s.score), note: "with partial credit" }]
        : []),
      ...ifAny("Nothing extracted", s.counts.nothing_extracted, "among the failed"),
      ...ifAny("Not as expected", s.unmet, `of ${count(s.expected)}`),
    ]),
    shareBar(s.counts),
    review,
    s.left_out.length > 0 && leftOut(s.left_out),
    s.advice?.map((problem) => advice(problem, context)),
    s.expected > 0 &&
      s.unmet === 0 &&
      notice(
        "good",
        `Every expected verdict is met: ${count(s.expected)} of ${count(s.expected)}.`,
      ),
    s.notes.length > 0 &&
      h(
        "div",
        { class: "names" },
        notice(
          "info",
          s.notes.map((note) => h("p", {}, note)),
        ),
      ),
    s.items.length > 1 &&
      disclosure(`Verdicts by item (${count(s.items.length)})`, itemTable(s.items)),
    s.agreement &&
      disclosure(
        `Agreement with the labels: ${kappa(s.agreement.kappa)}${learnt ? ", on the rows that it learnt from" : ""}`,
        learnt && notice("warning", learntHere),
        agreementView(s.agreement),
      ),
  ];
}

function leftOut(problems: Problem[]): Child {
  const files = new Set(problems.map(({ file }) => file)).size;
  return notice(
    "warning",
    h("strong", {}, `${plural(files, "file was", "files were")} left out. The rest are graded.`),
    h("div", { class: "names" }, problemList(problems.map(namingControl))),
  );
}

const goldKinds: Record<string, [kind: string, label: string]> = {
  gold_looks_like_math: ["math", "Compare them as maths"],
  gold_looks_like_choices: ["choice", "Read them as choices"],
};

function advice(problem: Problem, { changes }: Context): Child {
  const proposed = goldKinds[problem.code ?? ""];
  if (!proposed) return notice("warning", problemList([namingControl(problem)]));
  const [gold_as, label] = proposed;
  return notice(
    "warning",
    `${problem.text.charAt(0).toUpperCase()}${problem.text.slice(1)}. `,
    button(label, () => changes.options({ gold_as }), { class: "link" }),
  );
}

/** The caveat on a figure for a suggested pack. */
export const learntHere =
  "This pack was learnt from this table, so the figure flatters it. The held-out agreement under “Suggest a contract” is the one to quote.";

export function kappa(value: number | null): string {
  return `kappa ${value === null ? "is undefined" : value.toFixed(3).replace("-", "−")}`;
}

/** The figures beside it say the same in words. */
function shareBar(counts: VerdictCounts): HTMLElement {
  const parts = verdicts.map(
    (v) => counts[v] > 0 && h("span", { class: v, style: { "flex-grow": counts[v] } }),
  );
  return h("div", { class: "share-bar", "aria-hidden": true }, parts);
}

function itemTable(items: GradedItem[]): HTMLElement {
  const mostShown = 200;
  return table<GradedItem>(
    items.length > mostShown
      ? `The first ${mostShown} items; the JSON download has all`
      : "In the pack's order",
    [
      { head: "Item", cell: ({ item }) => item },
      ...verdicts.map((v) => ({
        head: verdictNames[v],
        cell: (row: VerdictCounts) => count(row[v]),
        numeric: true,
      })),
      { head: "Mean score", cell: ({ score }) => percent(score), numeric: true },
      { head: "Shares", cell: shareBar },
    ],
    items.slice(0, mostShown),
  );
}
