import type { EditorPiece, Finding, Question } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { h } from "../../ui/dom";
import type { Session } from "../../widgets/draft/session";

/** Mend, keep as an example, dismiss. `find` gives the question that the finding is about. */
export function findingActions(
  finding: Finding,
  session: Session,
  find: () => Promise<EditorPiece | undefined>,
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
  const { mend, other_mends = [], kept, answer, expect, key } = finding;
  return h(
    "div",
    { class: "row" },
    [mend, ...other_mends].map(
      (one) => one && action(one.text, `Mended: ${one.text}.`, () => one.set, "mend"),
    ),
    !kept &&
      expect &&
      action("Keep as example", "Kept the answer as an example.", ({ examples = [] }) => ({
        examples: [...examples, { answer, expect }],
      })),
    !kept &&
      action("Dismiss", "Dismissed the finding.", ({ dismissed = [] }) => ({
        dismissed: [...new Set([...dismissed, key])],
      })),
    kept && h("span", { class: "help" }, "This is one of your examples."),
  );
}
