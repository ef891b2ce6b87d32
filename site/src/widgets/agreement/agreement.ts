import type { AgreementRate, AgreementReport } from "../../engine";
import { notice, stats, table } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { count, percent, plural } from "../../ui/format";
import { roomPlot } from "./room";

/** A fraction up to this many characters reads better than its decimals. */
const shortFraction = 5;

/** The figures, the confusion matrix, the arithmetic and the error rates. */
export function agreementView(a: AgreementReport): HTMLElement {
  return h(
    "div",
    { class: "agreement stack" },
    stats([
      { label: "Observed agreement", ...figure(a.observed, a.exact.observed) },
      { label: "Expected by chance", ...figure(a.expected, a.exact.expected) },
      { label: "Cohen's kappa", ...figure(a.kappa, a.exact.kappa) },
      { label: "Rows compared", value: count(a.n), note: `of ${count(a.rows)}` },
      { label: "Unknown", value: count(a.unknown), note: causes(a) },
    ]),
    a.kappa === null && notice("warning", `Kappa is undefined: ${a.reason}.`),
    roomPlot(a),
    h("div", { class: "columns" }, matrix(a), arithmetic(a)),
    uncertainty(a),
  );
}

/** The result in one sentence, to be announced. */
export function spokenAgreement(a: AgreementReport): string {
  return `Kappa is ${decimal(a.kappa)} on ${plural(a.n, "row")}, with ${count(a.unknown)} unknown.`;
}

function decimal(value: number | null): string {
  return value === null ? "undefined" : value.toFixed(3).replace("-", "−");
}

function figure(value: number | null, exact = ""): { value: string; note?: string } {
  if (!exact || exact.length > shortFraction) return { value: decimal(value) };
  return { value: exact.replace("-", "−"), note: decimal(value) };
}

function causes({ left_out }: AgreementReport): string {
  return Object.entries(left_out)
    .flatMap(([side, kinds]) =>
      Object.entries<number>(kinds).flatMap(([kind, n]) =>
        n ? `${side} ${kind} in ${count(n)}` : [],
      ),
    )
    .join(", ");
}

function matrix({ confusion: c }: AgreementReport): HTMLElement {
  const head = (scope: string, text: string) => h("th", { scope }, text);
  const cell = (n: number, name: string, wrong = false) =>
    h("td", { class: wrong && n > 0 ? "wrong" : null }, h("b", {}, count(n)), " ", name);
  return h(
    "table",
    { class: "confusion" },
    h("caption", {}, "Confusion matrix"),
    h("thead", {}, h("tr", {}, h("td"), head("col", "Judge: pass"), head("col", "Judge: fail"))),
    h(
      "tbody",
      {},
      h(
        "tr",
        {},
        head("row", "Label: pass"),
        cell(c.true_accepts, "true accepts"),
        cell(c.false_rejects, "false rejects", true),
      ),
      h(
        "tr",
        {},
        head("row", "Label: fail"),
        cell(c.false_accepts, "false accepts", true),
        cell(c.true_rejects, "true rejects"),
      ),
    ),
  );
}

function arithmetic({ arithmetic }: AgreementReport): Child {
  const key = "Expected multiplies the two sides' passes, and then their fails.";
  const lines = arithmetic.map((line) => h("p", {}, line));
  return (
    lines.length > 0 &&
    h(
      "figure",
      { class: "arithmetic" },
      h("figcaption", {}, "The arithmetic"),
      h("div", {}, lines, h("p", { class: "help" }, key)),
    )
  );
}

type Line = [name: string, value: string, interval: string, remark: string | undefined];

function uncertainty(a: AgreementReport): HTMLElement {
  const rate = (name: string, r: AgreementRate, label: string): Line => [
    name,
    r.rate === null ? "undefined" : percent(r.rate),
    r.interval?.map(percent).join(" to ") ?? "none",
    r.reason ?? `${count(r.count)} of ${count(r.of)} labelled ${label}; Wilson interval`,
  ];
  const lines: Line[] = [
    rate("False-accept rate", a.false_accept_rate, "fail"),
    rate("False-reject rate", a.false_reject_rate, "pass"),
    [
      "Kappa",
      decimal(a.kappa),
      a.kappa_interval?.map(decimal).join(" to ") ?? "none",
      a.kappa_interval_reason ?? "large-sample interval",
    ],
  ];
  const figures = table<Line>(
    "How sure the figures are",
    [
      { head: "Figure", cell: ([name, , , remark]) => [name, h("div", { class: "help" }, remark)] },
      { head: "Value", cell: ([, value]) => value, numeric: true },
      { head: "95% interval", cell: ([, , interval]) => interval, numeric: true },
    ],
    lines,
  );
  figures.classList.add("uncertainty");
  return figures;
}
