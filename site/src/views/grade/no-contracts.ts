/** The ways on for a table that has nothing to be graded against. */

import type { Problem } from "../../engine";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { filesButton } from "../../ui/drop-zone";
import { startDraft } from "../../widgets/draft/amend";
import { finish, Job, type Watch } from "./job";
import { Activity } from "./progress";
import { chooseGold } from "./settings";
import type { Context } from "./state";
import { setupOf, titleOf } from "./state";

export function isUnrelatedPack({ code }: Problem): boolean {
  return code === "unrelated_pack";
}

/** In place of the results, where the open pack is only the built-in lesson. */
export function askForContracts(context: Context): Child {
  const { table, changes } = context;
  const question = "What should these answers be graded against?";
  announce(question);
  return [
    h("h2", {}, question),
    h("p", {}, "No pack of yours is open, and no column of gold answers has been chosen."),
    waysOn(
      context,
      button("Mark the answers myself", () => {
        table.tab = "label";
        changes.options({ marks_only: true });
      }),
      button("Use the built-in lesson anyway", () => changes.pack(table.pack), { class: "quiet" }),
    ),
  ];
}

/** Above results in which every row names an item that the pack lacks. */
export function wrongPackNotice(context: Context): Child {
  return notice(
    "warning",
    h(
      "div",
      { class: "stack" },
      "No answer here could be graded against this pack. Open the pack that they belong to, choose a gold column, or label a sample and have a contract suggested.",
      waysOn(context),
    ),
  );
}

function waysOn(context: Context, ...more: Child[]): Child {
  const { table, changes, signal } = context;
  const activity = new Activity(signal);
  return [
    h(
      "div",
      { class: "row" },
      filesButton("Open a pack", changes.files, "A pack for these answers"),
      button("Choose a gold column", () => chooseGold(table, changes)),
      startPackButton(context, activity),
      more,
    ),
    activity.element,
  ];
}

/** Makes a draft of the table's questions, with its gold answers if it has any, and goes to the editor. */
export function startPackButton({ engine, table }: Context, activity: Activity): HTMLElement {
  const start = async (watch: Watch) => {
    const options = { ...table.options, item: undefined, marks_only: true };
    const job = new Job(engine, setupOf({ ...table, options }), watch);
    const questions = await finish(() => job.call("class.step", {}), watch)
      .then(() => job.call("class.questions", {}))
      .finally(() => job.close());
    await startDraft(
      titleOf(table.files).replace(/\.\w+$/, ""),
      questions.map(({ item, question, gold }) => ({
        id: options.item_column && item !== question ? item : undefined,
        question,
        answer: gold,
      })),
    );
  };
  return button("Start a pack from its questions", () =>
    activity.run("Gathering the questions", "No pack could be started.", start),
  );
}
