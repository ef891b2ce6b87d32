import type { AgreementReport } from "../../engine";
import { h, svg } from "../../ui/dom";
import { percent } from "../../ui/format";

/** Kappa as a picture: of the room between chance and full agreement, the part that is taken. */
export function roomPlot({ observed, expected, kappa }: AgreementReport): HTMLElement | null {
  if (observed === null || expected === null || kappa === null) return null;
  const x = (share: number) => `${100 * share}%`;
  const band = (kind: string, from: number, to: number) =>
    svg("rect", { class: kind, x: x(from), width: x(to - from), y: 26, height: 20 });
  const pin = (share: number, name: string, [y1, y2, y]: number[]) => [
    svg("line", { x1: x(share), x2: x(share), y1, y2 }),
    svg("text", { x: x(share), y, "text-anchor": anchor(share) }, `${name} ${percent(share)}`),
  ];
  const caption =
    kappa >= 0
      ? `Of the room between chance and full agreement, the judge takes ${percent(kappa)}. That share is kappa.`
      : "The judge agrees less often than chance would, so kappa is below zero.";
  const name = `On a scale up to full agreement, chance stands at ${percent(expected)} and the judge at ${percent(observed)}.`;
  return h(
    "figure",
    { class: "room" },
    svg(
      "svg",
      { width: "100%", height: 72, role: "img", "aria-label": name },
      band("scale", 0, 1),
      band("chance", 0, Math.min(expected, observed)),
      observed > expected && band("taken", expected, observed),
      pin(observed, "observed", [19, 46, 14]),
      pin(expected, "by chance", [26, 53, 67]),
    ),
    h("figcaption", {}, caption),
  );
}

function anchor(share: number): string {
  if (share < 0.2) return "start";
  return share > 0.8 ? "end" : "middle";
}
