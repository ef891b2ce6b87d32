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
import { markdown } from "../../ui/markdown";
import type { Texts } from "../../ui/texts";
import { answerBox } from "../../widgets/question/answer-box";
import { contractLine } from "../../widgets/question/contract";
import { textInput } from "../../widgets/question/text-input";
import type { Activity } from "./activity";
import { lessonEvidence } from "./lesson-evidence";

/** One answer under several graders. The step is done when each gives the verdict wanted of it. */
export function trial({ start, solution, graders }: Trial, pack: Pack, activity: Activity) {
  const { t, record } = activity;
  const panels = graders.map((grader) => panel(grader, pack, t));
  const goal = graders.flatMap(({ label, want }) =>
    want ? t(want === "pass" ? "goal_pass" : "goal_fail", { label }) : [],
  );
  const outcome = h("div");
  const clear = () => {
    for (const { show } of panels) show();
    fill(outcome);
  };
  const box = answerBox({
    t,
    input: textInput,
    text: record.text ?? record.answer ?? start,
    grade: (answer) => Promise.all(panels.map(({ item }) => engine.grade(item, answer))),
    onInput(text) {
      activity.keep({ text });
      clear();
    },
    clear,
    show(results, answer, asked) {
      const met = graders.every(({ want }, i) => !want || results[i]?.verdict === want);
      const spoken = panels.map(({ show }, i) => show(results[i], answer));
      const said = t(met ? "goal_met" : "goal_not_met");
      fill(outcome, goal.length > 0 && notice(met ? "good" : "info", said));
      // A verdict never stands under an answer that has been changed since.
      if (answer !== box.input.read()) clear();
      if (!asked) return;
      box.say([...spoken, goal.length > 0 ? said : ""].join(" "));
      activity.keep({ answer });
      if (met) activity.done();
    },
  });
  const question = panels.find(({ item }) => item.question)?.item.question;
  if (record.answer !== undefined) box.restore(record.answer);
  return h(
    "div",
    { class: "stack" },
    question && h("div", { class: "asked" }, markdown(question)),
    box.element,
    h(
      "p",
      { class: "row help" },
      goal.length > 0 && h("span", {}, t("goal", { goals: goal.join(` ${t("and")} `) })),
      solution &&
        solution !== start &&
        button(t("show_one"), () => box.enter(solution), { class: "link" }),
    ),
    h(
      "div",
      { class: "columns" },
      panels.map(({ element }) => element),
    ),
    outcome,
  );
}

function panel({ label, item: id, contract }: Grader, pack: Pack, t: Texts) {
  const item: Question = contract ?? pack.items?.find((item) => item.id === id) ?? {};
  const body = h("div");
  /** Draws a result, or the lack of one, and returns it in words. */
  const show = (result?: Result, answer = ""): string => {
    const shown = result && lessonEvidence({ item, answer, result }, t);
    fill(body, shown?.drawn ?? h("p", { class: "muted" }, t("not_checked")));
    return shown ? `${label}: ${shown.spoken}` : "";
  };
  show();
  const element = h(
    "div",
    { class: "card grader", role: "group", "aria-label": label },
    h("div", {}, h("p", { class: "eyebrow" }, label), contractLine(item, t)),
    body,
  );
  return { element, item, show };
}
