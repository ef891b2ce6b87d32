/** The task-by-attempt grid: a row for each of a few tasks, or a wall of columns for many. */

import type { AuditGridRow, Grid } from "../../engine";
import { type Child, h, svg } from "../../ui/dom";
import { count } from "../../ui/format";
import { bucketOf, cellPaths, type Placed, pitch } from "./buckets";
import { spokenTable } from "./spoken";

/** Cells are drawn in blocks of ten, which wrap to the width that there is. */
const block = 10;
const mostLabelled = 16;

type Pick = (row: AuditGridRow) => unknown;

/** With `onPick`, a click on a task reports it; offer the keyboard another way to the same. */
export function attemptGrid({ rows }: Grid, onPick?: Pick): HTMLElement {
  const most = rows.reduce((longest, row) => Math.max(longest, row.cells.length), 0);
  const labelled = rows.length <= mostLabelled || most > block;
  return h(
    "figure",
    { class: "attempt-grid" },
    h(
      "div",
      {
        class: [labelled ? "by-rows" : "by-columns", onPick ? "pickable" : ""].join(" "),
        style: { "--cell": labelled && most <= 6 ? "2rem" : "1.25rem" },
        "aria-hidden": true,
      },
      labelled ? rows.map((row) => taskRow(row, onPick)) : wall(rows, most, onPick),
    ),
    h(
      "figcaption",
      {},
      labelled
        ? "A row for each task, with its attempts from left to right."
        : "A column for each task, in the file’s order, with its attempts from top to bottom.",
    ),
    spoken(rows, most),
  );
}

/** A few attempts side by side, for the eye alone. */
export function cellStrip(letters: string): SVGElement {
  const cells = [...letters].map((letter, column) => ({ letter, column, row: 0 }));
  return drawing(cells, cells.length, 1);
}

function taskRow(row: AuditGridRow, onPick?: Pick): HTMLElement {
  const strips = inBlocks([...row.cells]).map((letters) => cellStrip(letters.join("")));
  return h(
    "div",
    { class: "task", onclick: onPick && (() => onPick(row)) },
    h("span", { class: "name", dir: "auto", title: row.task }, row.task),
    h("span", { class: "strips" }, strips),
    h("span", { class: "score" }, score(row)),
  );
}

function wall(rows: AuditGridRow[], height: number, onPick?: Pick): Child {
  return inBlocks(rows).map((tasks) => {
    const cells = tasks.flatMap((task, column) =>
      [...task.cells].map((letter, row) => ({ letter, column, row })),
    );
    const targets = tasks.map((task, column) =>
      svg(
        "rect",
        {
          class: "target",
          x: column * pitch - 1,
          y: -1,
          width: pitch,
          height: height * pitch,
          onclick: onPick && (() => onPick(task)),
        },
        svg("title", {}, `${task.task}: ${score(task)}`),
      ),
    );
    return drawing(cells, block, height, targets);
  });
}

function drawing(cells: Placed[], columns: number, rows: number, above?: Child): SVGElement {
  const viewBox = `-1 -1 ${columns * pitch} ${rows * pitch}`;
  return svg(
    "svg",
    { viewBox, "aria-hidden": true, style: { "--columns": columns } },
    cellPaths(cells),
    above,
  );
}

function spoken(rows: AuditGridRow[], most: number): HTMLElement {
  const caption = "The outcome of each attempt at each task";
  const outcomes = (row: AuditGridRow) => [...row.cells].map(bucketOf);
  if (most > block) {
    const cells = rows.map((row) => [row.task, outcomes(row).join(", "), score(row)]);
    return spokenTable(caption, ["Task", "Attempts in order", "Passes"], cells);
  }
  const attempts = Array.from({ length: most }, (_, i) => `Attempt ${i + 1}`);
  const cells = rows.map((row) => {
    const known = outcomes(row);
    return [row.task, ...attempts.map((_, i) => known[i] ?? "not declared"), score(row)];
  });
  return spokenTable(caption, ["Task", ...attempts, "Passes"], cells);
}

function score({ passes, attempts }: AuditGridRow): string {
  return `${count(passes)} of ${count(attempts)}`;
}

function inBlocks<T>(all: T[]): T[][] {
  const length = Math.ceil(all.length / block);
  return Array.from({ length }, (_, i) => all.slice(i * block, (i + 1) * block));
}
