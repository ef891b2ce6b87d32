/** pass@k and pass^k against k, with their intervals over tasks. */

import type { AuditFigures, EstimateInterval } from "../../engine";
import { type Column, table } from "../../ui/blocks";
import { type Child, h, svg } from "../../ui/dom";
import { count, percent } from "../../ui/format";
import { share } from "./path";

const [width, height] = [360, 236];
const [left, right, top, bottom] = [54, 340, 10, 196];
const mostPoints = 120;
const mostMarked = 12;
const mostTableRows = 100;

export function between(interval: EstimateInterval | null | undefined): string {
  return interval ? `${percent(interval[0])} to ${percent(interval[1])}` : "undefined";
}

/** The plot beside the table of the same figures, which ends with the first k that is undefined. */
export function passKPlot(figures: AuditFigures): HTMLElement {
  const defined = figures.undefined_from - 1;
  const listed = spread(defined, mostTableRows);
  return h(
    "figure",
    { class: "passk" },
    defined > 0 && h("div", { class: "plot" }, plot(figures, defined), key()),
    h("div", { class: "figures" }, figuresTable(figures, [...listed, defined])),
    h(
      "figcaption",
      {},
      `From k = ${count(figures.undefined_from)} on both figures are undefined: ${figures.undefined_reason}. `,
      figures.interval_reason
        ? `There are no intervals: ${figures.interval_reason}. `
        : defined > 0 && "Bands and ranges are 95% intervals over tasks. ",
      listed.length < defined && "The table samples k evenly; the JSON download has every k.",
    ),
  );
}

function figuresTable(figures: AuditFigures, indexes: number[]): HTMLElement {
  const column = (
    head: string,
    values: AuditFigures["pass_at"],
    spans: AuditFigures["pass_at_interval"],
  ) => ({
    head,
    numeric: true,
    cell: (i: number) => [share(values[i]), spans[i] && [" ", h("small", {}, between(spans[i]))]],
  });
  const columns: Column<number>[] = [
    { head: "k", cell: (i) => count(i + 1) },
    column("pass@k", figures.pass_at, figures.pass_at_interval),
    column("pass^k", figures.pass_hat, figures.pass_hat_interval),
  ];
  return table("pass@k and pass^k for each k", columns, indexes);
}

function plot(figures: AuditFigures, defined: number): SVGElement {
  const x = (i: number) => left + (right - left) * (defined > 1 ? i / (defined - 1) : 0.5);
  const rules = [0, 0.25, 0.5, 0.75, 1].map((level) => [
    svg("path", { class: "rule", d: `M${left - 10} ${y(level)}H${right + 10}` }),
    svg("text", { x: left - 14, y: y(level) + 4, "text-anchor": "end" }, percent(level)),
  ]);
  const ticks = spread(defined, 8).map((i) =>
    svg("text", { x: x(i), y: bottom + 18, "text-anchor": "middle" }, count(i + 1)),
  );
  const drawn = spread(defined, mostPoints);
  const series = (
    kind: Series,
    values: AuditFigures["pass_at"],
    spans: AuditFigures["pass_at_interval"],
  ) =>
    line(
      kind,
      drawn.map((i) => ({ x: x(i), value: values[i] ?? 0, span: spans[i] ?? null })),
    );
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "A plot of pass@k and pass^k against k. The table gives the same figures.",
    },
    rules,
    ticks,
    svg("text", { x: (left + right) / 2, y: height - 4, "text-anchor": "middle" }, "k attempts"),
    series("hat", figures.pass_hat, figures.pass_hat_interval),
    series("at", figures.pass_at, figures.pass_at_interval),
  );
}

type Series = "at" | "hat";

interface Point {
  x: number;
  value: number;
  span: EstimateInterval | null;
}

function y(level: number): number {
  return Number((bottom - (bottom - top) * level).toFixed(1));
}

function line(kind: Series, points: Point[]): SVGElement {
  const widened = (point: Point) => [-8, 8].map((by) => ({ ...point, x: point.x + by }));
  const band = points.length > 1 ? points : points.flatMap(widened);
  const edge = (end: 0 | 1) => band.flatMap(({ x, span }) => (span ? `${x},${y(span[end])}` : []));
  return svg(
    "g",
    { class: kind },
    svg("polygon", { points: [...edge(1), ...edge(0).reverse()].join(" ") }),
    svg("polyline", { points: points.map(({ x, value }) => `${x},${y(value)}`).join(" ") }),
    points.length <= mostMarked && points.map(({ x, value }) => marker(kind, x, y(value))),
  );
}

function marker(kind: Series, x: number, y: number): SVGElement {
  return kind === "at"
    ? svg("circle", { cx: x, cy: y, r: 3.5 })
    : svg("rect", { x: x - 4, y: y - 4, width: 8, height: 8 });
}

function key(): Child {
  const entry = (kind: Series, name: string, meaning: string) =>
    h(
      "span",
      {},
      svg(
        "svg",
        { viewBox: "0 0 32 12", class: kind, "aria-hidden": true },
        svg("polyline", { points: "0,6 32,6" }),
        marker(kind, 16, 6),
      ),
      h("b", {}, name),
      meaning,
    );
  return h(
    "p",
    { class: "key" },
    entry("at", "pass@k", "any of k passes"),
    entry("hat", "pass^k", "all k pass"),
  );
}

/** About `most` evenly spaced indexes below n, always with the first and the last. */
function spread(n: number, most: number): number[] {
  const step = Math.ceil(n / most);
  const picked = [];
  for (let i = 0; i < n - 1 - Math.floor(step / 2); i += step) picked.push(i);
  return n > 0 ? [...picked, n - 1] : [];
}
