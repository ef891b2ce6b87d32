import type { JudgeReply, LabJudged, LabSample } from "../../engine";
import { EngineFile, engine, type Operations, type TextFile, type Verdict } from "../../engine";
import { announce } from "../../ui/announce";
import { type Column, disclosure, stats } from "../../ui/blocks";
import { CodeEditor } from "../../ui/code-editor";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { verdictBadge } from "../../ui/evidence";
import { Pane } from "../../ui/pane";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { caseTable, givenColumns, withRemark } from "./cases";
import type { Notebook } from "./notebook";

type Judge = (request: Operations["lab.judge"]["request"]) => Promise<JudgeReply>;

const failure = "The replay could not be compared.";

/** The learner picks a rubric and sees it on each sample, the held-out ones only once opened. */
export function judgeStep(notebook: Notebook, context: LabStepContext): Child {
  const judge: Judge = (request) => engine.call("lab.judge", { pack: context.pack, ...request });
  const pane = new Pane(context.signal, failure);
  pane.show(
    () => judge({}),
    (first) => rubrics(first, judge, notebook, context),
  );
  return pane.element;
}

function rubrics(first: JudgeReply, judge: Judge, notebook: Notebook, context: LabStepContext) {
  const { replays, samples } = first;
  let replay = replays.find((name) => name === notebook.entries.replay) ?? first.replay;
  const rubric = h("blockquote", { class: "quoted" });
  const results = new Pane(context.signal, failure);
  const isOpen = (s: LabSample) => !s.held_out || notebook.entries.opened.includes(s.name);

  const edits = new Map<string, Child>();
  const editsOf = (j: JudgeReply) => {
    const key = JSON.stringify([j.replay, j.sample]);
    if (!edits.has(key)) edits.set(key, ownReplay(j, judge, context.signal));
    return edits.get(key);
  };
  const setOpen = async ({ name }: LabSample, open: boolean) => {
    notebook.mark("opened", name, open);
    await show();
    const headings = results.element.querySelectorAll("h2");
    headings[samples.findIndex((sample) => sample.name === name)]?.focus();
  };
  const draw = (all: JudgeReply[]): Child => {
    const shown = all.filter((_, i) => samples[i] && isOpen(samples[i]));
    fill(rubric, all[0]?.rubric);
    announce(shown.map((j) => `Sample ${j.sample}: ${summary(j)}`).join(" "));
    if (shown.length === samples.length) context.done();
    return samples.map((sample) => {
      const j = shown.find(({ sample: name }) => name === sample.name);
      return h(
        "section",
        { class: "sample stack" },
        h(
          "div",
          { class: "row" },
          h("h2", { tabindex: -1 }, title(sample)),
          j &&
            sample.held_out &&
            button("Close it again", () => setOpen(sample, false), { class: "quiet small" }),
        ),
        j ? [judgement(j), editsOf(j)] : closed(() => setOpen(sample, true)),
      );
    });
  };
  const compare = () => Promise.all(samples.map(({ name }) => judge({ replay, sample: name })));
  const show = () => results.show(compare, draw);
  const choose = (name: string) => {
    replay = name;
    notebook.write({ replay });
    show();
  };

  show();
  return [
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        h("b", {}, "Rubric"),
        segmented("Rubric", replays, replay, choose),
      ),
      rubric,
    ),
    results.element,
  ];
}

function title({ name, held_out }: LabSample): string {
  if (!held_out) return `The ${name} sample`;
  return /^held.?out$/i.test(name) ? "The held-out sample" : `The ${name} sample, held out`;
}

function closed(open: () => unknown): HTMLElement {
  return h(
    "div",
    { class: "sealed" },
    h("p", {}, "Closed. It is a fair test only once, so settle on a rubric first."),
    button("Open the held-out sample", open),
  );
}

function summary({ agreed, total, false_accepts }: JudgeReply): string {
  const accepted = false_accepts.length > 0 ? `, and falsely accepts ${ids(false_accepts)}` : "";
  return `the judge agrees on ${agreed} of ${total}${accepted}.`;
}

function ids(list: string[]): string {
  return list.join(", ") || "none";
}

const outcomes: Record<LabJudged["outcome"], [Verdict, string]> = {
  agreed: ["pass", "Agreed"],
  false_accept: ["fail", "False accept"],
  false_reject: ["fail", "False reject"],
  undecided: ["unknown", "Undecided"],
  missing: ["unknown", "Missing"],
};

function judgement(j: JudgeReply): Child {
  const columns: Column<LabJudged>[] = [
    { head: "Case", cell: (c) => c.id },
    ...givenColumns(j.cases),
    { head: "Label", cell: (c) => c.label },
    { head: "Judge", cell: (c) => withRemark(c.verdict ?? "no verdict", c.reason) },
    { head: "Outcome", cell: (c) => verdictBadge(...outcomes[c.outcome]) },
  ];
  return [
    stats([
      { label: "Agreed", value: `${j.agreed} of ${j.total}` },
      { label: "False accepts", value: ids(j.false_accepts) },
      { label: "False rejects", value: ids(j.false_rejects) },
      ...(j.undecided.length > 0 ? [{ label: "Undecided", value: ids(j.undecided) }] : []),
      { label: "Missing", value: ids(j.missing) },
    ]),
    caseTable(`Replay ${j.replay} on sample ${j.sample}`, columns, j.cases),
  ];
}

/** Lets the learner tamper with a replay, or bring their own judge's. */
function ownReplay({ sample, entries }: JudgeReply, judge: Judge, signal: AbortSignal): Child {
  const result = new Pane(signal, "This replay blocks the result.");
  const compare = (file: TextFile | EngineFile) =>
    result.show(
      () => judge({ sample, entries: file }),
      (j) => {
        announce(summary(j));
        return judgement(j);
      },
    );
  const compareTyped = () => compare({ name: "edited", text: editor.value });
  const compareFile = (file: File) => {
    const held = new EngineFile(file);
    compare(held);
    engine.release(held);
  };
  const editor: CodeEditor = new CodeEditor({
    label: `Replay on sample ${sample}`,
    value: entries.trimEnd(),
    indent: 2,
    lines: [4, 12],
    onRun: compareTyped,
  });
  const help =
    "Change an answer, and that case counts as missing. Add, repeat or break an entry, and there is no result at all.";
  return disclosure(
    "Edit this replay, or try your own",
    h(
      "div",
      { class: "stack" },
      h("p", { class: "help" }, help),
      editor.element,
      h(
        "div",
        { class: "row" },
        button("Compare", compareTyped),
        fileButton("Open a replay file", compareFile),
      ),
      result.element,
    ),
  );
}
