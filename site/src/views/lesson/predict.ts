import { type Example, engine, type Item, type Verdict } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { evidence, spokenEvidence, verdictNames } from "../../ui/evidence";
import { markdown } from "../../ui/markdown";
import { markedAnswer } from "../../ui/marks";
import { errorNotice } from "../../ui/problems";
import { contractLine } from "../../widgets/question/contract";
import type { Activity } from "./activity";

/** An item's examples. Each verdict shows only once the learner has predicted it. */
export function predictions(item: Item, { record, keep, done }: Activity): HTMLElement {
  const examples = item.examples ?? [];
  const guesses = examples.map((_, i) => record.predictions?.[i] ?? null);
  const choices: Verdict[] = ["pass", "fail"];
  if (examples.some(({ expect }) => expect === "unknown")) choices.push("unknown");
  const card = (example: Example, i: number) =>
    prediction(item, example, example.name ?? `${i + 1}`, choices, guesses[i] ?? null, (guess) => {
      guesses[i] = guess;
      keep({ predictions: guesses });
      if (guesses.every(Boolean)) done();
    });
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "asked" }, item.question && markdown(item.question), contractLine(item)),
    examples.map(card),
  );
}

function prediction(
  item: Item,
  { answer }: Example,
  name: string,
  choices: Verdict[],
  earlier: Verdict | null,
  onGuess: (guess: Verdict) => void,
): HTMLElement {
  const label = `Answer ${name}`;
  const remark = h("span", { class: "muted" });
  const quoted =
    answer === null ? h("em", {}, "(no answer)") : markedAnswer(answer, { marks: [], notes: [] });
  const body = h("div", {}, h("p", { class: "quoted" }, quoted));
  const buttons = choices.map((choice) =>
    button(verdictNames[choice], () => guess(choice, true), {
      class: "small",
      "aria-pressed": false,
    }),
  );
  let guessed = false;

  async function guess(choice: Verdict, asked: boolean): Promise<void> {
    if (guessed) return;
    guessed = true;
    fill(remark, "Checking…");
    try {
      const result = await engine.grade(item, answer);
      const said = result.verdict === choice ? "As you predicted." : "Not what you predicted.";
      for (const [i, each] of buttons.entries()) {
        each.setAttribute("aria-pressed", `${choices[i] === choice}`);
        if (choices[i] !== choice) each.disabled = true;
      }
      fill(remark, said);
      fill(body, evidence(answer, { ...result, hints: [] }));
      if (!asked) return;
      announce(`${said} ${spokenEvidence({ ...result, hints: [] })}`);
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
    h("div", { class: "row guess" }, h("span", {}, "Your prediction"), buttons, remark),
  );
}
