import type { GateResult, TextFile } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { stats } from "../../ui/blocks";
import { segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { checksTable } from "./cases";
import type { Notebook } from "./notebook";
import { scorerChoice, unrepairedNotice } from "./scorer-choice";
import { ScriptPane } from "./script-pane";

const regressions: [name: string, label: string][] = [
  ["removed", "Remove a case"],
  ["duplicated", "Duplicate a case"],
  ["skipped", "Skip a case"],
  ["empty", "No cases"],
  ["wrong-scorer", "Wrong scorer"],
];

/** The learner runs the gate, and breaks it in each of the ways that it must notice. */
export function gateStep(notebook: Notebook, context: LabStepContext): Child {
  const { pack, signal, done, holds } = context;
  const results = new ScriptPane(signal, "The gate could not be run.");
  const progress = h("p", { class: "help" });
  let regression = "";
  let scorer: TextFile | null = null;

  const draw = ([gate, sound]: [GateResult, boolean]): Child => {
    holds(sound);
    if (regression) notebook.mark("played", regression, true);
    const played = regressions.filter(([name]) => notebook.entries.played.includes(name));
    fill(progress, `You have broken it in ${played.length} of ${regressions.length} ways.`);
    if (played.length === regressions.length) done();
    announce(`The gate is ${gate.status === "ok" ? "open" : "shut"}. ${gate.reasons.join(". ")}`);
    return [
      !sound && unrepairedNotice(),
      regression === "wrong-scorer" &&
        h("p", {}, "The starter has been put back, in place of the chosen scorer."),
      gateView(gate),
    ];
  };
  const work = async (until: AbortSignal): Promise<[GateResult, boolean]> => {
    const gate = await callScripted("lab.gate", { pack, scorer, regression }, until);
    if (!scorer || !notebook.reference) return [gate, true];
    const intact = regression ? await callScripted("lab.gate", { pack, scorer }, until) : gate;
    return [gate, intact.status === "ok"];
  };
  const run = () => results.show(work, draw);

  return [
    scorerChoice(notebook, signal, (chosen) => {
      scorer = chosen;
      run();
    }),
    h(
      "div",
      { class: "stack tight" },
      segmented("Break the gate", [["", "Intact"], ...regressions], regression, (chosen) => {
        regression = chosen;
        run();
      }),
      progress,
    ),
    results.element,
  ];
}

function gateView(gate: GateResult): Child {
  const sound = "As many cases ran as are pinned, each once, and all passed.";
  return [
    h(
      "div",
      { class: "columns" },
      door(
        "The pinned gate",
        gate.status === "ok",
        gate.reasons.length > 0 ? `${gate.reasons.join("; ")}.` : sound,
      ),
      door(
        "An unpinned gate",
        gate.none_failed,
        gate.none_failed ? "No case failed." : "A case failed.",
      ),
    ),
    stats([
      { label: "Pinned", value: gate.pinned },
      { label: "Ran", value: gate.ran },
      { label: "Passed", value: gate.passed },
    ]),
    gate.cases.length > 0
      ? checksTable("The gate's cases", gate.cases)
      : h("p", { class: "muted" }, "There are no cases to run."),
  ];
}

function door(name: string, open: boolean, why: string): HTMLElement {
  const badge = open ? verdictBadge("pass", "Open") : verdictBadge("fail", "Shut");
  return h(
    "section",
    { class: "door card stack tight" },
    h("h2", { class: "row" }, name, " ", badge),
    h("p", {}, why),
  );
}
