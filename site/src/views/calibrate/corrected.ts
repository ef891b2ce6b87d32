/** The pass rate that the labels would give on all rows, drawn beside the judge's own. */

import type { AgreementCorrected, AgreementInterval } from "../../engine";
import { notice, stats } from "../../ui/blocks";
import { h, svg, uniqueId } from "../../ui/dom";
import { count, percent, plural } from "../../ui/format";
import { between } from "../../widgets/runs/passk";

export function correctedView(c: AgreementCorrected): HTMLElement {
  const { judge_rate: judge, label_rate: labels } = c;
  const id = uniqueId();
  const outlook =
    c.more_labels === null
      ? "Labelling every row of this table would not halve the interval."
      : `About ${plural(c.more_labels, "more label")}, drawn at random, would halve the interval.`;
  return h(
    "section",
    { class: "corrected stack", "aria-labelledby": id },
    h("h2", { id }, "The true pass rate"),
    stats([
      {
        label: "Corrected rate",
        value: percent(c.rate),
        note: `95% interval: ${between(c.interval)}`,
      },
      {
        label: "The judge’s rate",
        value: percent(judge.rate ?? 0),
        note: `${count(judge.count)} of all ${plural(judge.of, "row")}`,
      },
      {
        label: "The labels alone",
        value: percent(labels.rate ?? 0),
        note: `${count(labels.count)} of ${count(labels.of)}: ${between(labels.interval)}`,
      },
    ]),
    c.caution && notice("warning", `Take care: ${c.caution}.`),
    h("figure", {}, plot(c), h("figcaption", {}, outlook)),
  );
}

/** The three rates on one axis. The figures above say the same in words. */
function plot(c: AgreementCorrected): SVGElement {
  const lines: [name: string, rate: number, interval: AgreementInterval | null][] = [
    ["corrected", c.rate, c.interval],
    ["judge", c.judge_rate.rate ?? 0, null],
    ["labels alone", c.label_rate.rate ?? 0, c.label_rate.interval],
  ];
  const tenths = lines.flatMap(([, rate, interval]) => interval ?? [rate]).map((end) => 10 * end);
  const from = Math.max(Math.floor(Math.min(...tenths) - 0.5), 0);
  const to = Math.min(Math.ceil(Math.max(...tenths) + 0.5), 10);
  const place = (rate: number) => (10 * rate - from) / (to - from);
  const x = (rate: number) => `${6 + 88 * place(rate)}%`;
  const anchor = (rate: number) =>
    place(rate) < 0.1 ? "start" : place(rate) > 0.9 ? "end" : "middle";
  const ticks = Array.from({ length: to - from + 1 }, (_, i) => (from + i) / 10);
  return svg(
    "svg",
    { class: "whisker", "aria-hidden": true },
    ticks.map((rate, i) => [
      svg("line", { class: "grid", x1: x(rate), x2: x(rate), y1: 0, y2: 132 }),
      (ticks.length <= 6 || i % 2 === 0) &&
        svg("text", { x: x(rate), y: 148, "text-anchor": "middle" }, percent(rate)),
    ]),
    lines.map(([name, rate, interval], i) => {
      const y = 30 + 42 * i;
      return svg(
        "g",
        { class: i > 0 ? "aside" : null },
        interval &&
          svg("line", { class: "span", x1: x(interval[0]), x2: x(interval[1]), y1: y, y2: y }),
        svg("circle", { cx: x(rate), cy: y, r: 7 }),
        svg("text", { x: x(rate), y: y - 12, "text-anchor": anchor(rate) }, name),
      );
    }),
  );
}
