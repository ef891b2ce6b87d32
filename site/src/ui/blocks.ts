import { type Child, h } from "./dom";

/** A view's title, with an optional sentence under it and a small line above it. */
export function pageHead(title: Child, lede?: Child, eyebrow?: Child): HTMLElement {
  return h(
    "header",
    { class: "page-head" },
    eyebrow ? h("p", { class: "eyebrow" }, eyebrow) : null,
    h("h1", {}, title),
    lede ? h("p", { class: "lede" }, lede) : null,
  );
}

/** A remark set apart from the text. An error is announced when it appears. */
export function notice(kind: "info" | "good" | "warning" | "error", ...body: Child[]): HTMLElement {
  return h(
    "div",
    { class: `notice ${kind}`, role: kind === "error" ? "alert" : null },
    h("div", {}, body),
  );
}

/** Headline figures in a row. */
export function stats(figures: { label: Child; value: Child; note?: Child }[]): HTMLElement {
  return h(
    "dl",
    { class: "stats" },
    figures.map(({ label, value, note }) =>
      h(
        "div",
        {},
        h("dt", {}, label),
        h("dd", { class: "value" }, value),
        note ? h("dd", { class: "help" }, note) : null,
      ),
    ),
  );
}

export interface Column<Row> {
  head: Child;
  cell(row: Row): Child;
  /** Aligns the column's figures on the right. */
  numeric?: boolean;
}

/** A table that scrolls sideways, by keyboard too, where it does not fit. */
export function table<Row>(caption: string, columns: Column<Row>[], rows: Row[]): HTMLElement {
  const align = (column: Column<Row>) => ({ class: column.numeric ? "numeric" : null });
  const heads = columns.map((column) => h("th", { scope: "col", ...align(column) }, column.head));
  const cells = (row: Row) => columns.map((column) => h("td", align(column), column.cell(row)));
  return h(
    "div",
    { class: "scroll", role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, heads)),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, cells(row))),
      ),
    ),
  );
}

export function disclosure(summary: Child, ...body: Child[]): HTMLDetailsElement {
  return h("details", {}, h("summary", {}, summary), body);
}
