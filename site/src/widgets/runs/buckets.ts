/** The seven buckets, each with a sign of its own so that none rests on colour. */

import type { RunsBucket, RunsCounts } from "../../engine";
import { h, svg } from "../../ui/dom";
import { count } from "../../ui/format";

interface Look {
  letter: string;
  name: string;
  meaning: string;
  /** Relative path commands from the top left corner of a cell that is 16 units wide. */
  sign: string;
}

export const looks: Record<RunsBucket, Look> = {
  pass: { letter: "P", name: "Pass", meaning: "an earned pass", sign: "m4 8.5l2.8 2.8l5.2-6.3" },
  unearned: {
    letter: "U",
    name: "Unearned",
    meaning: "a pass with evidence against it",
    sign: "m8 3.8l4.2 4.2l-4.2 4.2l-4.2-4.2z",
  },
  fail: { letter: "F", name: "Fail", meaning: "a wrong answer", sign: "m5 5l6 6m0-6l-6 6" },
  timeout: {
    letter: "T",
    name: "Timeout",
    meaning: "stopped by a limit",
    sign: "m5 4h6l-6 8h6z",
  },
  error: { letter: "E", name: "Error", meaning: "crashed", sign: "m8 3.8v5m0 3.2v.1" },
  unknown: {
    letter: "?",
    name: "Unknown",
    meaning: "finished with no verdict",
    sign: "m5.7 6a2.3 2.3 0 1 1 3.4 2q-1.1.6-1.1 1.4m0 2.8v.1",
  },
  missing: { letter: "-", name: "Missing", meaning: "declared, but left no row", sign: "m6 8h4" },
};

export const buckets = Object.keys(looks) as RunsBucket[];

const byLetter = new Map(buckets.map((bucket) => [looks[bucket].letter, bucket]));

export function bucketOf(letter: string): RunsBucket {
  return byLetter.get(letter) ?? "missing";
}

/** From one cell's corner to the next. */
export const pitch = 18;

const tile = "m2.5.5h11q2 0 2 2v11q0 2-2 2h-11q-2 0-2-2v-11q0-2 2-2z";

export interface Placed {
  letter: string;
  column: number;
  row: number;
}

/** Any number of cells as two paths for each bucket, so that a large grid stays light. */
export function cellPaths(cells: Placed[]): SVGElement[] {
  return buckets.flatMap((bucket) => {
    const corners = cells
      .filter((cell) => cell.letter === looks[bucket].letter)
      .map((cell) => `M${cell.column * pitch} ${cell.row * pitch}`);
    const path = (kind: string, shape: string) =>
      svg("path", { class: kind, d: corners.map((corner) => corner + shape).join("") });
    if (corners.length === 0) return [];
    return svg(
      "g",
      { class: `cell-${bucket}` },
      path("tile", tile),
      path("sign", looks[bucket].sign),
    );
  });
}

/** A bucket's sign and its name. */
export function bucketLabel(bucket: RunsBucket): HTMLElement {
  const sign = cellPaths([{ letter: looks[bucket].letter, column: 0, row: 0 }]);
  return h(
    "span",
    { class: "bucket-label" },
    svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, sign),
    looks[bucket].name,
  );
}

/** Every declared attempt as one bar, above the count of each bucket. It also serves as a grid's legend. */
export function bucketCounts(counts: RunsCounts): HTMLElement {
  const part = (bucket: RunsBucket) =>
    counts[bucket] > 0 &&
    h("span", { class: `cell-${bucket}`, style: { "flex-grow": counts[bucket] } });
  const entry = (bucket: RunsBucket) =>
    h(
      "div",
      { class: counts[bucket] === 0 ? "none" : null, "data-bucket": bucket },
      h("dt", { title: looks[bucket].meaning }, bucketLabel(bucket)),
      h("dd", {}, count(counts[bucket])),
    );
  return h(
    "div",
    { class: "bucket-counts" },
    h("div", { class: "bucket-bar", "aria-hidden": true }, buckets.map(part)),
    h("dl", {}, buckets.map(entry)),
  );
}
