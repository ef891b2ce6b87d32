import type { AuditRate, AuditStage } from "../../engine";
import { h, svg } from "../../ui/dom";
import { count, percent } from "../../ui/format";
import { spokenTable } from "./spoken";

/** "6 of 16". */
export function fraction({ passes, of }: AuditRate): string {
  return `${count(passes)} of ${count(of)}`;
}

export function share(rate: number | null | undefined): string {
  return rate === null || rate === undefined ? "undefined" : percent(rate);
}

/** The way from the headline to the honest rate: a bar for each correction, with what it took away. */
export function ratePath(path: AuditStage[]): HTMLElement {
  const rows = path.map((stage) => [stage.label, fraction(stage), share(stage.rate)]);
  return h(
    "figure",
    { class: "rate-path" },
    h(
      "div",
      { "aria-hidden": true },
      path.map((stage, i) => stageBar(stage, path[i - 1]?.rate ?? 0)),
    ),
    spokenTable("From the headline to the honest rate", ["Step", "Passes", "Rate"], rows),
  );
}

function stageBar(stage: AuditStage, before: number): HTMLElement {
  const rate = stage.rate ?? 0;
  const bar = (kind: string, from: number, to: number) =>
    to > from &&
    svg("rect", {
      class: kind,
      x: `${100 * from}%`,
      width: `${100 * (to - from)}%`,
      height: "100%",
    });
  return h(
    "div",
    { class: "stage" },
    h("span", { class: "label" }, stage.label),
    svg("svg", {}, bar("scale", 0, 1), bar("kept", 0, rate), bar("lost", rate, before)),
    h("span", { class: "figure" }, h("span", {}, fraction(stage)), h("b", {}, share(stage.rate))),
  );
}
