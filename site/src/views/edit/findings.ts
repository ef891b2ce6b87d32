import type { Question } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { showInvisibles } from "../../ui/invisibles";
import type { Session } from "./session";
import type { Finding, Piece } from "./types";

const levels = { false_pass: "False pass", false_fail: "False fail", warning: "Warning" };
const longestAnswer = 400;

/** Findings, each with the answer that shows it and whatever can be done about it. */
export function findingList(findings: Finding[], extra: (finding: Finding) => Child): HTMLElement {
  const entry = (finding: Finding) => {
    const { level, text, answer, verdict } = finding;
    const shown = showInvisibles(answer, 0, Math.min(answer.length, longestAnswer));
    return h(
      "li",
      { class: `finding ${level}` },
      h("p", {}, h("strong", {}, levels[level]), " ", text),
      h(
        "p",
        { class: "quoted" },
        h(
          "span",
          { class: "marked", dir: "auto" },
          answer ? shown : h("span", { class: "aside" }, "(no text)"),
        ),
        answer.length > longestAnswer && "…",
        " ",
        verdictBadge(verdict),
      ),
      extra(finding),
    );
  };
  return h("ul", { class: "findings" }, findings.map(entry));
}

/** Mend, keep as an example, dismiss. `find` gives the question that the finding is about. */
export function findingActions(
  finding: Finding,
  session: Session,
  find: () => Promise<Piece | undefined>,
  after: () => void,
): HTMLElement {
  const action = (
    label: string,
    done: string,
    keys: (item: Question) => Question,
    style = "quiet",
  ) => {
    const act = async () => {
      const piece = await find();
      if (!piece || piece.misshapen) return;
      session.change(piece, keys(piece.item), done);
      session.tell("shape");
      announce(done);
      after();
    };
    return button(label, () => act().catch((error) => session.report(error)), {
      class: `small ${style}`,
    });
  };
  const { mend, kept, answer, expect, key } = finding;
  return h(
    "div",
    { class: "row" },
    mend && action(mend.text, `Mended: ${mend.text}.`, () => mend.set, "mend"),
    !kept &&
      expect &&
      action("Keep as example", "Kept the answer as an example.", ({ examples = [] }) => ({
        examples: [...examples, { answer, expect }],
      })),
    !kept &&
      action("Dismiss", "Dismissed the finding.", ({ dismissed = [] }) => ({
        dismissed: [...dismissed, key],
      })),
    kept && h("span", { class: "help" }, "This is one of your examples."),
  );
}
