/** What the class got wrong: learners by questions, and each question's commonest wrong answers. */

import { button, checkbox } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import type { Graded } from "./graded";
import { gridView } from "./grid";
import { Activity, afterWork } from "./progress";
import type { Context } from "./state";
import { wrongAnswersView } from "./wrong-answers";

export function classView(graded: Graded, context: Context): Child {
  const { table, changes, signal } = context;
  const learners = graded.summary.learners?.length ?? 0;
  return afterWork(signal, {
    doing: "Looking through the answers",
    failure: "The answers could not be looked through.",
    again: "Look through the answers",
    work: async (watch) => {
      const questions = await graded.questions(watch);
      if (questions.length === 0) return h("p", {}, "No answer was graded.");
      const wrong = wrongAnswersView(graded, questions, context);
      if (learners === 0) return wrong;
      const writing = new Activity(signal);
      const grid = await gridView(graded, questions, table);
      const hide = (hidden: boolean) => {
        changes.hideNames(hidden);
        grid.redraw();
      };
      return [
        h(
          "div",
          { class: "row spread" },
          h("h3", {}, plural(learners, "learner")),
          h(
            "div",
            { class: "row" },
            checkbox("Hide names", Boolean(table.hideNames), hide),
            button("Download gradebook", () => graded.download("gradebook", writing), {
              class: "small",
            }),
          ),
        ),
        writing.element,
        grid.element,
        wrong,
      ];
    },
  });
}
