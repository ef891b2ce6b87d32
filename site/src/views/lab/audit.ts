/** The five steps of auditing the lab's own table of runs. */

import type { Audit, AuditFigures, AuditRate, LabRescored, Pack, TextFile } from "../../engine";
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
import { caseTable, fault, givenColumns } from "./cases";
import { attemptName, changeCard } from "./changes";
import type { Notebook } from "./notebook";
import { scorerChoice, unrepairedNotice } from "./scorer-choice";
import { ScriptPane } from "./script-pane";

type LabAudit = AuditFigures & Audit & Required<Pick<Audit, "flips" | "rescored">>;

const failure = "The table could not be audited.";

/** The table as recorded, which takes no scorer. */
export function headlineStep({ pack, signal, done }: LabStepContext): Child {
  const pane = new Pane(signal, failure);
  const request = { pack, scorer: null, step: "headline" };
  pane.show(
    (until) => callScripted("lab.audit", request, until).then(whole),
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
  const { pack, signal, done, holds } = context;
  const pane = new ScriptPane(signal, failure);
  const audit = (scorer: TextFile | null) => {
    const request = { pack, scorer, step };
    const work = async (until: AbortSignal) => {
      const a = await callScripted("lab.audit", request, until);
      const compared = scorer && notebook.reference;
      const repair = compared ? await callScripted("lab.audit", { pack, step }, until) : a;
      return { a: whole(a), repaired: verdicts(a) === verdicts(repair) };
    };
    holds(false);
    pane.show(work, ({ a, repaired }) => {
      done();
      holds(repaired);
      announce(`${flipCount(a)}. Passes: ${fraction(a.honest)}.`);
      return [
        faultNotice(a),
        !repaired && unrepairedNotice(),
        views[step]?.(a),
        reportButton(request, signal),
      ];
    });
  };
  return [scorerChoice(notebook, signal, audit), pane.element];
}

/** A lab's table is one run, so its audit has the figures that an audit of several leaves to its groups. */
function whole(a: Audit): LabAudit {
  return { flips: [], rescored: 0, ...a } as LabAudit;
}

function verdicts({ flips = [] }: Audit): string {
  return JSON.stringify(flips.map(({ task, attempt, verdict }) => [task, attempt, verdict]));
}

function reportButton(
  request: { pack: Pack; scorer: TextFile | null; step: string },
  signal: AbortSignal,
): Child {
  const failure = new Pane(signal, "The report could not be made.");
  const save = () =>
    failure.show(
      (until) => callScripted("lab.report", request, until),
      (html) => void download("audit.html", html, "text/html"),
    );
  return [h("div", {}, button("Download the report", save, { class: "small" })), failure.element];
}

const views: Record<string, (a: LabAudit) => Child> = {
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

function rateFigure(label: string, rate: AuditRate) {
  return { label, value: share(rate.rate), note: rate.reason ?? fraction(rate) };
}

function table({ grid, counts }: AuditFigures): HTMLElement {
  return h("div", { class: "attempts card" }, attemptGrid(grid), bucketCounts(counts));
}

function flipCount({ flips, rescored }: LabAudit): string {
  return `${flips.length} of ${plural(rescored, "stored answer")} flip`;
}

/** A scorer that crashes makes attempts unknown, which would otherwise pass for a finding. */
function faultNotice({ flips }: LabAudit): Child {
  const faults = flips.flatMap((flip) => flip.fault ?? []);
  const text = `The scorer gave no verdict on ${plural(faults.length, "answer")}, counted as unknown.`;
  return faults[0] && notice("warning", h("p", {}, text), fault(faults[0]));
}

function flipTable(flips: LabRescored[]): Child {
  if (flips.length === 0) return h("p", {}, "This scorer agrees with every recorded verdict.");
  const columns: Column<LabRescored>[] = [
    { head: "Attempt", cell: attemptName },
    ...givenColumns(flips),
    { head: "Recorded", cell: (flip) => flip.recorded ?? "no verdict" },
    { head: "Now", cell: (flip) => [verdictBadge(flip.verdict), flip.fault && fault(flip.fault)] },
  ];
  return caseTable("The verdicts that flip", columns, flips);
}

function earned({ counts, changes = [], plain = [] }: LabAudit): Child {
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
