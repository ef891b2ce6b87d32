import type { Calibration, MarkedRow } from "../../engine";
import { announce } from "../../ui/announce";
import { type Column, table } from "../../ui/blocks";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { count } from "../../ui/format";
import { showInvisibles } from "../../ui/invisibles";

const pageRows = 20;

/** A pass or a fail as its badge, and anything else in the engine's own words. */
export function markBadge(mark: string): HTMLElement {
  return mark === "pass" || mark === "fail" ? verdictBadge(mark) : verdictBadge("unknown", mark);
}

/** The rows outside a random sample are meant to have no label, and are not listed. */
export function unknownRows(c: Calibration): number {
  return c.unknown - (c.unlabelled ?? 0);
}

/** The rows that disagree and those without a verdict on both sides, a page at a time. */
export function rowLists(c: Calibration): Child {
  const section = (title: string, total: number, body: () => Child) =>
    total > 0 &&
    h("section", { class: "marked-rows stack" }, h("h2", {}, `${title}: ${count(total)}`), body());
  return [
    section("Disagreeing rows", c.disagreed, () => disagreements(c)),
    section("Rows without a verdict on both sides", unknownRows(c), () =>
      pages("Unknown rows", c.unknown_rows, unknownRows(c), c),
    ),
  ];
}

function disagreements(c: Calibration): Child {
  const judged = (verdict: string) => c.disagreements.filter((row) => row.judge === verdict);
  const kinds = {
    "All disagreements": [c.disagreements, c.disagreed],
    "False accepts": [judged("pass"), c.confusion.false_accepts],
    "False rejects": [judged("fail"), c.confusion.false_rejects],
  } satisfies Record<string, [MarkedRow[], number]>;
  type Kind = keyof typeof kinds;
  const list = h("div");
  const show = (kind: Kind) => fill(list, pages(kind, ...kinds[kind], c));
  show("All disagreements");
  return [segmented("Show", Object.keys(kinds) as Kind[], "All disagreements", show), list];
}

function pages(title: string, rows: MarkedRow[], total: number, c: Calibration): HTMLElement {
  const columns = columnsFor(rows, c);
  const page = h("div");
  let first = 0;
  const show = (from: number) => {
    if (from < 0 || from >= rows.length) return;
    first = from;
    const shown = rows.slice(first, first + pageRows);
    const range = `${count(first + 1)} to ${count(first + shown.length)} of ${count(total)}`;
    fill(page, table(`${title}, ${range}`, columns, shown));
    back.setAttribute("aria-disabled", String(first === 0));
    on.setAttribute("aria-disabled", String(first + pageRows >= rows.length));
    if (page.isConnected) announce(range);
  };
  const back = button("Previous", () => show(first - pageRows), { class: "small" });
  const on = button("Next", () => show(first + pageRows), { class: "small" });
  show(0);
  const cut = `The page holds the first ${count(rows.length)} of ${count(total)}. The download has them all.`;
  return h(
    "div",
    { class: "stack tight" },
    total === 0 ? h("p", { class: "muted" }, "There are none.") : page,
    rows.length > pageRows && h("div", { class: "row" }, back, on),
    total > rows.length && h("p", { class: "help" }, cut),
  );
}

function columnsFor(rows: MarkedRow[], c: Calibration): Column<MarkedRow>[] {
  const text = (head: string, key: "id" | "question" | "answer"): Column<MarkedRow>[] => {
    const cell = (row: MarkedRow) =>
      h("span", { "data-cell": key, dir: "auto" }, showInvisibles(row[key] ?? ""));
    return rows.some((row) => row[key]) ? [{ head, cell }] : [];
  };
  return [
    { head: "Row", cell: (row) => count(row.row), numeric: true },
    { head: `Label: ${c.label}`, cell: (row) => markBadge(row.label) },
    { head: `Judge: ${c.judge}`, cell: (row) => markBadge(row.judge) },
    ...text("Answer", "answer"),
    ...text("Question", "question"),
    ...text("Id", "id"),
  ];
}
