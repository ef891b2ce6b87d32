import type { ScoreResult } from "../../engine";
import { type Pack, type Problem, Refused, type TextFile } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { disclosure, notice } from "../../ui/blocks";
import { CodeEditor } from "../../ui/code-editor";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { plural } from "../../ui/format";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { probeScorer } from "../../widgets/probe/scorer";
import { checksTable } from "./cases";
import type { Notebook } from "./notebook";
import { ScriptPane } from "./script-pane";

const unsaved = "This browser does not allow storage here, so your scorer lasts until you reload.";

/** The learner repairs the scorer, and runs it against the fixed checks. */
export function scoreStep(notebook: Notebook, context: LabStepContext): Child {
  const { pack, signal, done, holds } = context;
  const wayBack = h("span", { class: "help" });
  const results = new ScriptPane(signal, "The checks could not be run.");
  const remark = h("p", { class: "help" });
  const editor = new CodeEditor({
    label: "Scorer",
    value: notebook.scorer.text,
    indent: 4,
    onInput: (scorer) => {
      const kept = notebook.write({
        scorer: scorer === notebook.starter ? undefined : scorer,
        chosen: undefined,
      });
      holds(false);
      fill(remark, "Edited since the last run. ", !kept && unsaved);
    },
    onRun: () => run(),
  });

  let ran = "";
  const current = () => ({ ...notebook.scorer, text: editor.value });
  const probe = probing(pack, current, signal);
  const check = (until: AbortSignal) =>
    callScripted("lab.score", { pack, scorer: current() }, until).catch((error) => {
      if (error instanceof Refused) return error;
      throw error;
    });
  const draw = (score: ScoreResult | Refused): Child => {
    const refused = score instanceof Refused;
    const problems = refused ? score.problems : faultsOnLines(score);
    const summary = refused ? cannotRun(problems) : `${score.passed} of ${score.total} checks pass`;
    editor.showProblems(problems);
    announce(refused ? `${summary} ${score.message}` : summary);
    // Text that was typed during the run has not been checked.
    holds(!refused && score.status === "ok" && ran === editor.value);
    if (refused) return notice("warning", summary);
    if (score.status === "ok") done();
    return [tally(score, summary), checksTable("The fixed checks", score.checks)];
  };
  const run = () => {
    fill(remark);
    probe.clear();
    holds(false);
    ran = editor.value;
    results.show(check, draw);
  };
  const load = (source: string) => {
    notebook.setAside(editor.value);
    editor.replace(source);
    if (notebook.mayRun) run();
    offerWayBack();
  };
  const offerWayBack = () => {
    const { earlier = editor.value } = notebook.entries;
    const back = button("Bring back the earlier text", () => {}, {
      class: "link",
      // The second click of a double one would swap the two texts again.
      onclick: ({ detail }) => detail < 2 && load(earlier),
    });
    fill(wayBack, earlier !== editor.value && back);
  };

  notebook.watch(() => {
    if (editor.value === notebook.scorer.text) return;
    editor.value = notebook.scorer.text;
    holds(false);
    fill(remark, "Edited since the last run.");
  }, signal);
  holds(false);
  offerWayBack();
  if (notebook.mayRun) run();
  else results.set(notice("info", "This scorer came with the pack. It runs only when you ask."));
  return [
    editor.element,
    h(
      "div",
      { class: "row" },
      button("Run the checks", run, { class: "primary" }),
      button("Reset", () => load(notebook.starter)),
      button("Download", () => download(notebook.scorer.name, editor.value, "text/plain"), {
        class: "quiet",
      }),
      remark,
      wayBack,
    ),
    results.element,
    notebook.hasQuestions && probe.element,
    notebook.reference && repair(notebook.reference, load),
  ];
}

/** Tries the scorer on made-up answers, which the fixed checks cannot have been tuned to. */
function probing(pack: Pack, scorer: () => TextFile, signal: AbortSignal) {
  const findings = new ScriptPane(signal, "The scorer could not be probed.");
  const start = () =>
    findings.show(
      (until) => probeScorer(pack, scorer(), until),
      (drawn) => drawn,
    );
  const help = h("span", { class: "help" }, "Tries it on made-up answers beyond these checks.");
  const offer = h("div", { class: "row" }, button("Probe this scorer", start), help);
  return {
    element: h("div", { class: "stack" }, offer, findings.element),
    clear: () => findings.set(null),
  };
}

function cannotRun(problems: Problem[]): string {
  return `No check was run: the scorer has ${plural(problems.length, "problem")} to mend first.`;
}

/** Each different fault that has a line. */
function faultsOnLines({ checks }: ScoreResult): Problem[] {
  const faults = checks.flatMap(({ fault }) => (fault?.line ? fault : []));
  return [...new Map(faults.map((fault) => [`${fault.line} ${fault.text}`, fault])).values()];
}

function tally({ checks }: ScoreResult, summary: string): HTMLElement {
  const pips = checks.map(({ passed }) => h("span", { class: passed ? "filled" : null }));
  return h(
    "div",
    { class: "row" },
    h("h2", {}, summary),
    h("span", { class: "pips", "aria-hidden": true }, pips),
  );
}

function repair(reference: string, use: (source: string) => void): HTMLElement {
  return disclosure(
    "Show a repair",
    h(
      "div",
      { class: "stack tight" },
      h("pre", {}, h("code", {}, reference.trimEnd())),
      h(
        "div",
        { class: "row" },
        button("Put it in the editor", () => use(reference), { class: "small" }),
      ),
    ),
  );
}
