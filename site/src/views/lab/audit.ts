/** The five steps of auditing the lab's own table of runs. */

import type { TextFile } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { type Column, notice, stats } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { verdictBadge } from "../../ui/evidence";
import { plural } from "../../ui/format";
import { Pane } from "../../ui/pane";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { bucketCounts } from "../../widgets/runs/buckets";
import { attemptGrid } from "../../widgets/runs/grid";
import { between, passKPlot } from "../../widgets/runs/passk";
import { fraction, ratePath, share } from "../../widgets/runs/path";
import type { Figures, Rate } from "../../widgets/runs/types";
import { caseTable, fault, givenColumns } from "./cases";
import { attemptName, changeCard } from "./changes";
import type { Notebook } from "./notebook";
import { scorerChoice } from "./scorer-choice";
import type { Audit, Flip } from "./types";

const failure = "The table could not be audited.";

/** The table as recorded, which takes no scorer. */
export function headlineStep({ pack, signal, done }: LabStepContext): Child {
  const pane = new Pane(signal, failure);
  const request = { pack, step: "headline" };
  pane.show(
    (until) => callScripted<Figures>("lab.audit", request, until),
    (a) => {
      done();
      return [
        stats([
          rateFigure("Headline rate", a.headline),
          { label: "Declared attempts", value: a.declared, note: plural(a.tasks, "task") },
        ]),
        table(a),
        reportButton(request, signal),
      ];
    },
  );
  return pane.element;
}

/** The table after the chosen scorer has rescored it. */
export function auditStep(step: string, notebook: Notebook, context: LabStepContext): Child {
  const { pack, signal, done } = context;
  const pane = new Pane(signal, failure);
  const audit = (scorer: TextFile | null) => {
    const request = { pack, scorer, step };
    pane.show(
      (until) => callScripted<Audit>("lab.audit", request, until),
      (a) => {
        done();
        announce(`${flipCount(a)}. Passes: ${fraction(a.honest)}.`);
        return [faultNotice(a), views[step]?.(a), reportButton(request, signal)];
      },
    );
  };
  return [scorerChoice(notebook, signal, audit), pane.element];
}

function reportButton(request: object, signal: AbortSignal): Child {
  const failure = new Pane(signal, "The report could not be made.");
  const save = () =>
    failure.show(
      (until) => callScripted<string>("lab.report", request, until),
      (html) => void download("audit.html", html, "text/html"),
    );
  return [h("div", {}, button("Download the report", save, { class: "small" })), failure.element];
}

const views: Record<string, (a: Audit) => Child> = {
  rescore: (a) => [h("h2", {}, flipCount(a)), flipTable(a.flips), table(a)],
  earned,
  denominator: (a) => [
    stats([
      rateFigure("Headline rate", a.headline),
      rateFigure("Honest rate", a.honest),
      { label: "95% interval", value: between(a.honest.interval), note: "over tasks" },
    ]),
    table(a),
    h("h2", {}, "From the headline to the honest rate"),
    ratePath(a.path),
  ],
  passk: (a) => [passKPlot(a), table(a)],
};

function rateFigure(label: string, rate: Rate) {
  return { label, value: share(rate.rate), note: rate.reason ?? fraction(rate) };
}

function table({ grid, counts }: Figures): HTMLElement {
  return h("div", { class: "attempts card" }, attemptGrid(grid), bucketCounts(counts));
}

function flipCount({ flips, rescored }: Audit): string {
  return `${flips.length} of ${plural(rescored, "stored answer")} flip`;
}

/** A scorer that crashes makes attempts unknown, which would otherwise pass for a finding. */
function faultNotice({ flips }: Audit): Child {
  const faults = flips.flatMap((flip) => flip.fault ?? []);
  const text = `The scorer gave no verdict on ${plural(faults.length, "answer")}, counted as unknown.`;
  return faults[0] && notice("warning", h("p", {}, text), fault(faults[0]));
}

function flipTable(flips: Flip[]): Child {
  if (flips.length === 0) return h("p", {}, "This scorer agrees with every recorded verdict.");
  const columns: Column<Flip>[] = [
    { head: "Attempt", cell: attemptName },
    ...givenColumns(flips),
    { head: "Recorded", cell: (flip) => flip.recorded ?? "no verdict" },
    { head: "Now", cell: (flip) => [verdictBadge(flip.verdict), flip.fault && fault(flip.fault)] },
  ];
  return caseTable("The verdicts that flip", columns, flips);
}

function earned({ counts, changes = [], plain = [] }: Audit): Child {
  return [
    stats([
      { label: "Kept a change", value: changes.length },
      { label: "Unearned", value: counts.unearned },
      { label: "Plain answers", value: plain.length },
      { label: "Earned passes", value: counts.pass },
    ]),
    changes.length > 0 && [h("h2", {}, "The changes that were kept"), changes.map(changeCard)],
    plain.length > 0 && [
      h("h2", {}, "The plain answers"),
      h(
        "p",
        {},
        `These kept no change and pass after rescoring: ${plain.map(attemptName).join("; ")}.`,
      ),
    ],
  ];
}
