import type { MarkedRow } from "../../engine";
import { engine } from "../../engine";
import { href } from "../../shell/router";
import { announce } from "../../ui/announce";
import { type Column, table } from "../../ui/blocks";
import { segmented } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { Pane } from "../../ui/pane";
import { agreementView, spokenAgreement } from "../../widgets/agreement/agreement";
import { markBadge } from "../../widgets/agreement/rows";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { value } from "./cases";

const failure = "The example could not be worked out.";

/** The lab's worked example of kappa, with the judge's verdicts open to change. */
export function exampleStep({ pack, signal, done }: LabStepContext): Child {
  const flipped = new Set<number>();
  const work = () => engine.call("lab.calibrate", { pack, flipped: [...flipped] });
  const figures = new Pane(signal, failure);
  const flip = (row: number) => {
    if (!flipped.delete(row)) flipped.add(row);
    figures.show(work, (calibration) => {
      announce(spokenAgreement(calibration));
      return agreementView(calibration);
    });
  };
  const pane = new Pane(signal, failure);
  pane.show(work, (first) => {
    figures.set(agreementView(first));
    done();
    return [
      rowsTable(first.example ?? [], flip),
      figures.element,
      h("p", {}, h("a", { href: href("calibrate") }, "Calibrate a table of your own")),
    ];
  });
  return pane.element;
}

function rowsTable(rows: MarkedRow[], flip: (row: number) => void): HTMLElement {
  const choice = ({ row, id, judge }: MarkedRow) => {
    const verdicts = ["pass", judge === "pass" ? "fail" : judge];
    return segmented(`The judge's verdict on ${id}`, verdicts, judge, () => flip(row));
  };
  const columns: Column<MarkedRow>[] = [
    { head: "Row", cell: (row) => row.id },
    { head: "Answer", cell: (row) => value(row.answer ?? null) },
    { head: "Label", cell: (row) => markBadge(row.label) },
    { head: "Judge", cell: choice },
  ];
  return h("div", { class: "example" }, table("The example", columns, rows));
}
