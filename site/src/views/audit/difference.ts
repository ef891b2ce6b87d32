/** Draws a comparison: the difference with its interval, and the tasks that changed. */

import type {
  CompareChange,
  CompareFigures,
  CompareOutcome,
  CompareSide,
  EstimateInterval,
} from "../../engine";
import { type Column, disclosure, notice, stats, table } from "../../ui/blocks";
import { type Child, h, svg } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import { cellStrip } from "../../widgets/runs/grid";
import { share } from "../../widgets/runs/path";
import { noteList } from "./summary";

/** A difference between two shares, in percentage points. */
function points(difference: number): string {
  const format = { maximumFractionDigits: 1, signDisplay: "exceptZero" } as const;
  return (100 * difference).toLocaleString("en", format).replace("-", "−");
}

export function conclusion(c: CompareFigures): string {
  return c.winner
    ? `The ${c.winner} run is better on the ${plural(c.shared, "task")} that both have.`
    : `No winner: ${c.reason}.`;
}

export function difference(c: CompareFigures): Child {
  const side = (label: string, { rate, file, group }: CompareSide) => ({
    label,
    value: share(rate),
    note: `${file} (${group})`,
  });
  return [
    stats([
      side("First", c.first),
      side("Second", c.second),
      {
        label: "Second less first",
        value: c.difference === null ? "undefined" : `${points(c.difference)} points`,
        note:
          c.interval &&
          `95% interval over tasks: ${c.interval.map(points).join(" to ")}. Exact test: p = ${c.p_value?.toPrecision(2)}`,
      },
    ]),
    c.interval && whisker(c.difference ?? 0, c.interval),
    notice(c.winner ? "good" : "info", conclusion(c)),
    noteList(c.notes),
    onlyIn("first", c.first, c.shared),
    onlyIn("second", c.second, c.shared),
    c.difference !== null &&
      h(
        "h3",
        {},
        `Of ${plural(c.shared, "shared task")}, ${count(c.better)} got better and ${count(c.worse)} got worse`,
      ),
  ];
}

/** The interval against the line of no difference. The figures above it say the same in words. */
function whisker(centre: number, [low, high]: EstimateInterval): SVGElement {
  const reach = 1.1 * Math.max(-low, high);
  const x = (value: number) => `${50 + (50 * value) / reach}%`;
  const label = (x: string, anchor: string, text: string) =>
    svg("text", { x, y: 54, "text-anchor": anchor }, text);
  return svg(
    "svg",
    { class: "whisker", "aria-hidden": true },
    svg("line", { class: "axis", x1: 0, x2: "100%", y1: 36, y2: 36 }),
    svg("line", { class: "axis", x1: "50%", x2: "50%", y1: 0, y2: 40 }),
    svg("line", { class: "span", x1: x(low), x2: x(high), y1: 18, y2: 18 }),
    svg("circle", { cx: x(centre), cy: 18, r: 7 }),
    label("0", "start", "first better"),
    label("50%", "middle", "no difference"),
    label("100%", "end", "second better"),
  );
}

function onlyIn(which: string, { only, tasks }: CompareSide, shared: number): Child {
  const more = tasks - shared > only.length ? ", …" : "";
  return (
    only.length > 0 &&
    disclosure(
      `${plural(tasks - shared, "task")} only in the ${which} run`,
      h("p", { dir: "auto" }, only.join(", "), more),
    )
  );
}

export function changeTable(changes: CompareChange[]): HTMLElement {
  const outcome = ({ passes, of, cells }: CompareOutcome) =>
    h(
      "span",
      { class: "run-outcome" },
      of <= 10 && cellStrip(cells),
      `${count(passes)} of ${count(of)}`,
    );
  const columns: Column<CompareChange>[] = [
    { head: "Task", cell: (change) => h("span", { dir: "auto" }, change.task) },
    { head: "First", cell: (change) => outcome(change.first) },
    { head: "Second", cell: (change) => outcome(change.second) },
    { head: "Points", cell: (change) => points(change.difference), numeric: true },
  ];
  const tasks = table("The tasks that changed, from the greatest loss", columns, changes);
  tasks.classList.add("changed-tasks");
  return tasks;
}
