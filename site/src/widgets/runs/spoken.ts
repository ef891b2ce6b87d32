import { h } from "../../ui/dom";

/** What a drawing shows, as a table for screen readers. The first cell of a row heads it. */
export function spokenTable(caption: string, heads: string[], rows: string[][]): HTMLElement {
  const row = ([head, ...cells]: string[]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, head),
      cells.map((cell) => h("td", {}, cell)),
    );
  const columns = heads.map((head) => h("th", { scope: "col" }, head));
  return h(
    "div",
    { class: "sr-only" },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, columns)),
      h("tbody", {}, rows.map(row)),
    ),
  );
}
