import {
  engine,
  type Grader,
  type Pack,
  type Question,
  type Result,
  type Trial,
} from "../../engine";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { evidence, spokenEvidence } from "../../ui/evidence";
import { markdown } from "../../ui/markdown";
import { answerBox } from "../../widgets/question/answer-box";
import { contractLine } from "../../widgets/question/contract";
import type { Activity } from "./activity";

const goalWords = { pass: "passes", fail: "fails" };

/** One answer under several graders. The step is done when each gives the verdict wanted of it. */
export function trial({ start, solution, graders }: Trial, pack: Pack, activity: Activity) {
  const panels = graders.map((grader) => panel(grader, pack));
  const goal = graders.flatMap(({ label, want }) => (want ? `“${label}” ${goalWords[want]}` : []));
  const outcome = h("div");
  const box = answerBox({
    text: activity.record.text ?? activity.record.answer ?? start,
    grade: (answer) => Promise.all(panels.map(({ item }) => engine.grade(item, answer))),
    onInput: (text) => activity.keep({ text }),
    clear() {
      for (const { show } of panels) show();
      fill(outcome);
    },
    show(results, answer, asked) {
      const met = graders.every(({ want }, i) => !want || results[i]?.verdict === want);
      const spoken = panels.map(({ show }, i) => show(results[i], answer));
      const said = met ? "That meets the goal." : "That does not meet the goal yet.";
      fill(outcome, goal.length > 0 && notice(met ? "good" : "info", said));
      if (!asked) return;
      box.say([...spoken, goal.length > 0 ? said : ""].join(" "));
      activity.keep({ answer });
      if (met) activity.done();
    },
  });
  const solve = (text: string) => {
    activity.keep({ text });
    box.enter(text);
  };
  const question = panels.find(({ item }) => item.question)?.item.question;
  if (activity.record.answer !== undefined) box.restore(activity.record.answer);
  return h(
    "div",
    { class: "stack" },
    question && h("div", { class: "asked" }, markdown(question)),
    box.element,
    h(
      "p",
      { class: "row help" },
      goal.length > 0 && h("span", {}, `Goal: ${goal.join(" and ")}.`),
      solution &&
        solution !== start &&
        button("Show me one", () => solve(solution), { class: "link" }),
    ),
    h(
      "div",
      { class: "columns" },
      panels.map(({ element }) => element),
    ),
    outcome,
  );
}

function panel({ label, item: id, contract }: Grader, pack: Pack) {
  const item: Question = contract ?? pack.items?.find((item) => item.id === id) ?? {};
  const body = h("div");
  /** Draws a result, or the lack of one, and returns it in words. */
  const show = (graded?: Result, answer = ""): string => {
    // Hints help to pass a question, which is not the goal here.
    const result = graded && { ...graded, hints: [] };
    fill(body, result ? evidence(answer, result) : h("p", { class: "muted" }, "Not checked yet."));
    return result ? `${label}: ${spokenEvidence(result)}` : "";
  };
  show();
  const element = h(
    "div",
    { class: "card grader", role: "group", "aria-label": label },
    h("div", {}, h("p", { class: "eyebrow" }, label), contractLine(item)),
    body,
  );
  return { element, item, show };
}
