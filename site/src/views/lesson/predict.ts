import { type Example, engine, type Item, type Verdict } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { markedAnswer } from "../../ui/marks";
import { errorNotice } from "../../ui/problems";
import type { Texts } from "../../ui/texts";
import { contractLine } from "../../widgets/question/contract";
import type { Activity } from "./activity";
import { lessonEvidence } from "./lesson-evidence";

/** An item's examples. Each verdict shows only once the learner has predicted it. */
export function predictions(item: Item, { t, record, keep, done }: Activity): HTMLElement {
  const examples = item.examples ?? [];
  const guesses = examples.map((_, i) => record.predictions?.[i] ?? null);
  const choices: Verdict[] = ["pass", "fail"];
  if (examples.some(({ expect }) => expect === "unknown")) choices.push("unknown");
  const card = (example: Example, i: number) =>
    prediction(
      t,
      item,
      example,
      t("answer_n", { name: example.name ?? i + 1 }),
      choices,
      guesses[i] ?? null,
      (guess) => {
        guesses[i] = guess;
        keep({ predictions: guesses });
        if (guesses.every(Boolean)) done();
      },
    );
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "asked" }, item.question && markdown(item.question), contractLine(item, t)),
    examples.map(card),
  );
}

function prediction(
  t: Texts,
  item: Item,
  { answer }: Example,
  label: string,
  choices: Verdict[],
  earlier: Verdict | null,
  onGuess: (guess: Verdict) => void,
): HTMLElement {
  const remark = h("span", { class: "muted" });
  const quoted =
    answer === null
      ? h("em", {}, t("missing_answer"))
      : markedAnswer(answer, { marks: [], notes: [] });
  const body = h("div", {}, h("p", { class: "quoted" }, quoted));
  const buttons = choices.map((choice) =>
    button(t(choice), () => guess(choice, true), {
      class: "small",
      "aria-pressed": false,
    }),
  );
  let guessed = false;

  async function guess(choice: Verdict, asked: boolean): Promise<void> {
    if (guessed) return;
    guessed = true;
    fill(remark, t("checking"));
    try {
      const result = await engine.grade(item, answer);
      const said = t(result.verdict === choice ? "as_predicted" : "not_as_predicted");
      for (const [i, each] of buttons.entries()) {
        each.setAttribute("aria-pressed", `${choices[i] === choice}`);
        if (choices[i] !== choice) each.disabled = true;
      }
      fill(remark, said);
      const { drawn, spoken } = lessonEvidence({ item, answer, result }, t);
      fill(body, drawn);
      if (!asked) return;
      announce(`${said} ${spoken}`);
      onGuess(choice);
    } catch (error) {
      guessed = false;
      fill(remark, errorNotice(error));
    }
  }

  if (earlier) guess(earlier, false);
  return h(
    "div",
    { class: "card stack tight prediction", role: "group", "aria-label": label },
    h("p", { class: "eyebrow" }, label),
    body,
    h("div", { class: "row guess" }, h("span", {}, t("your_prediction")), buttons, remark),
  );
}
