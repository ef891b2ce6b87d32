import type { MarkTally } from "../../engine";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { count, plural } from "../../ui/format";
import { calibrateFile } from "../../widgets/agreement/handover";
import { kappa, learntHere } from "./counts";
import type { Graded } from "./graded";
import { Activity } from "./progress";
import { type OpenTable, wasLearntHere } from "./state";
import { marksAreLasting } from "./stored-marks";

/** How far the marking has come, and where the marks can go. `onImport` redraws the groups. */
export function marksFooter(graded: Graded, table: OpenTable, onImport: () => void) {
  const { marking } = graded;
  const activity = new Activity();
  const status = h("div", { class: "stack tight" });
  const imported = h("div");
  let drawn = 0;

  /** A random sample goes with all the rows that it was drawn from. */
  const calibrate = async () => {
    const file = await activity.run(
      "Gathering the marks",
      "The marks could not be gathered.",
      (watch) => graded.write(drawn > 0 ? "sample" : "marks", watch, table.marking.item),
    );
    if (file) calibrateFile(file);
  };
  const download = async () => {
    const all = await marking.tally({});
    if (await graded.download(all.drawn > 0 ? "sample" : "marks", activity)) marking.downloaded();
  };
  const downloading = button("Download marks", download);
  const calibrating = button("Calibrate against my marks", calibrate);
  const warning = notice(
    "warning",
    "This browser does not keep the marks after this visit. ",
    button("Download them before you leave.", download, { class: "link" }),
  );
  const update = (tally: MarkTally) => {
    drawn = tally.drawn;
    downloading.disabled = calibrating.disabled = !tally.reviewed;
    warning.hidden = marksAreLasting();
    fill(status, standing(tally, wasLearntHere(table)), sample(tally));
  };
  const importFrom = async (file: File) => {
    fill(imported);
    const taken = await activity.run("Reading the marks", "The marks could not be read.", () =>
      graded.withFile(file, (held) => marking.import(held)),
    );
    if (!taken) return;
    const rest =
      taken.unmatched > 0
        ? ` Of these, ${count(taken.unmatched)} fit no answer of this table.`
        : "";
    const said = `${plural(taken.read, "mark")} read from ${file.name}.${rest}`;
    fill(imported, notice(rest || taken.read === 0 ? "warning" : "good", said));
    announce(said);
    onImport();
  };

  const actions = h(
    "div",
    { class: "row" },
    downloading,
    calibrating,
    fileButton("Import marks", importFrom, "A file of marks"),
  );
  const element = h("div", { class: "stack" }, status, actions, activity.element, imported);
  return { element, warning, update };
}

function standing(tally: MarkTally, learnt: boolean): Child {
  const { groups, marked_groups, answers, marked_answers, agreement } = tally;
  const c = agreement?.confusion;
  return [
    h("progress", { "aria-label": "Answers marked", max: answers || 1, value: marked_answers }),
    h(
      "p",
      {},
      `${count(marked_groups)} of ${plural(groups, "group")} marked, which is ${count(marked_answers)} of ${plural(answers, "answer")}.`,
      agreement &&
        c &&
        agreement.n > 0 && [
          ` Against your marks the contract has ${plural(c.false_accepts, "false accept")} and ${plural(c.false_rejects, "false reject")}; ${kappa(agreement.kappa)}.`,
          learnt && ` ${learntHere}`,
        ],
    ),
  ];
}

function sample({ drawn, gap }: MarkTally): Child {
  return (
    (drawn > 0 || gap) &&
    h(
      "p",
      {},
      `The random sample holds ${plural(drawn, "answer")}.`,
      gap && " It ends at the first answer that you skipped: mark that one to add those after it.",
    )
  );
}
