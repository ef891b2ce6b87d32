import { disclosure, notice, stats, table } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { verdictNames } from "../../ui/evidence";
import { count, percent, plural } from "../../ui/format";
import { agreementView } from "../../widgets/agreement/agreement";
import type { Counts, Summary } from "./types";

const verdicts = ["pass", "fail", "unknown"] as const;

export function spokenCounts({ total, counts: c }: Summary): string {
  return `${count(c.pass)} of ${plural(total, "answer")} pass, ${count(c.fail)} fail, ${count(c.unknown)} unknown.`;
}

/** The counts, what was assumed in reading, and the agreement with a label column. */
export function countsView(s: Summary): Child {
  const ifAny = (label: string, n: number, note: string) =>
    n > 0 ? [{ label, value: count(n), note }] : [];
  return [
    stats([
      ...verdicts.map((v) => ({
        label: verdictNames[v],
        value: count(s.counts[v]),
        note: percent(s.counts[v] / s.total),
      })),
      ...ifAny("Nothing extracted", s.counts.nothing_extracted, "among the failed"),
      ...ifAny("Not as expected", s.unmet, `of ${count(s.expected)}`),
    ]),
    shareBar(s.counts),
    s.expected > 0 &&
      s.unmet === 0 &&
      notice(
        "good",
        `Every expected verdict is met: ${count(s.expected)} of ${count(s.expected)}.`,
      ),
    s.notes.length > 0 &&
      notice(
        "info",
        s.notes.map((note) => h("p", {}, note)),
      ),
    s.items.length > 1 &&
      disclosure(`Verdicts by item (${count(s.items.length)})`, itemTable(s.items)),
    s.agreement &&
      disclosure(
        `Agreement with the labels: ${kappa(s.agreement.kappa)}`,
        agreementView(s.agreement),
      ),
  ];
}

export function kappa(value: number | null): string {
  return `kappa ${value === null ? "is undefined" : value.toFixed(3).replace("-", "−")}`;
}

/** The figures beside it say the same in words. */
function shareBar(counts: Counts): HTMLElement {
  const parts = verdicts.map(
    (v) => counts[v] > 0 && h("span", { class: v, style: { "flex-grow": counts[v] } }),
  );
  return h("div", { class: "share-bar", "aria-hidden": true }, parts);
}

function itemTable(items: Summary["items"]): HTMLElement {
  const mostShown = 200;
  return table<Summary["items"][number]>(
    items.length > mostShown
      ? `The first ${mostShown} items; the JSON download has all`
      : "In the pack's order",
    [
      { head: "Item", cell: ({ item }) => item },
      ...verdicts.map((v) => ({
        head: verdictNames[v],
        cell: (row: Counts) => count(row[v]),
        numeric: true,
      })),
      { head: "Shares", cell: shareBar },
    ],
    items.slice(0, mostShown),
  );
}
