import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { count, plural } from "../../ui/format";
import { calibrateFile } from "../calibrate";
import { kappa } from "./counts";
import type { Graded } from "./graded";
import type { Tally } from "./marking";
import { Activity } from "./progress";

/** How far the marking has come, and where the marks can go. `onImport` redraws the groups. */
export function marksFooter(graded: Graded, start: Tally, onImport: () => void) {
  const { marking } = graded;
  const activity = new Activity();
  const status = h("div", { class: "stack tight" });
  const imported = h("div");

  const calibrate = async () => {
    const file = await activity.run(
      "Gathering the marks",
      "The marks could not be gathered.",
      (watch) => graded.write("marks", watch),
    );
    if (file) calibrateFile(file);
  };
  const needMarks = [
    button("Download marks", () => graded.download("marks", activity)),
    button("Calibrate against my marks", calibrate),
  ];
  const update = (tally: Tally) => {
    for (const action of needMarks) action.disabled = tally.marked_groups === 0;
    fill(
      status,
      standing(tally),
      !marking.lasting &&
        notice(
          "warning",
          "This browser does not keep the marks after this visit. Download them before you leave.",
        ),
    );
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
    update(await marking.tally());
  };

  update(start);
  const actions = h(
    "div",
    { class: "row" },
    needMarks,
    fileButton("Import marks", importFrom, "A file of marks"),
  );
  return {
    element: h("div", { class: "stack" }, status, actions, activity.element, imported),
    update,
  };
}

function standing({ groups, marked_groups, answers, marked_answers, agreement }: Tally): Child {
  const c = agreement?.confusion;
  return [
    h("progress", { "aria-label": "Answers marked", max: answers, value: marked_answers }),
    h(
      "p",
      {},
      `${count(marked_groups)} of ${plural(groups, "group")} marked, which is ${count(marked_answers)} of ${plural(answers, "answer")}.`,
      agreement &&
        c &&
        ` Against your marks the contract has ${plural(c.false_accepts, "false accept")} and ${plural(c.false_rejects, "false reject")}; ${kappa(agreement.kappa)}.`,
    ),
  ];
}
