import { wasCancelled } from "../../engine";
import { announce } from "../../ui/announce";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { count, plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import { answerDetail, answerLine, quotations } from "./answer";
import type { Graded } from "./graded";
import { LongList } from "./long-list";
import type { Group, Tally } from "./marking";
import { marksFooter } from "./marks-footer";
import { PagedRows } from "./paged-rows";
import type { Label } from "./types";

/** The groups of a table, to be marked one key at a time. */
export function labellingView(graded: Graded, tally: Tally): Child {
  if (tally.groups === 0) return h("p", {}, "The table has no answer in text to mark.");
  const { marking } = graded;
  let leastSure = false;
  let pending: Promise<unknown> = Promise.resolve();
  const detail = h("section", { class: "detail stack", "aria-label": "Group", tabindex: 0 });
  const message = h("div");
  const onError = (error: unknown) =>
    wasCancelled(error) || fill(message, errorNotice(error, "The marks could not be updated."));
  /** Keys can come faster than the worker answers, and each must act in its turn. */
  const inTurn = (work: () => Promise<unknown>) => {
    pending = pending.then(work).catch(onError);
  };

  const onActive = (group: Group) => fill(detail, groupDetail(group));
  const list = new LongList({ label: "Groups of answers", draw: groupRow, onActive, onError });
  const showGroups = () => {
    const order = leastSure;
    list.show(new PagedRows(tally.groups, (from, count) => marking.groups(order, from, count)));
  };
  const footer = marksFooter(graded, tally, showGroups);

  const mark = (label: Label) => {
    const place = list.active;
    const read = list.row(place);
    if (label) list.activate(place + 1);
    inTurn(async () => {
      const group = await read;
      if (!group) return;
      await marking.set(group, label);
      list.replace(place, { ...group, first: { ...group.first, mark: label } });
      footer.update(await marking.tally());
      announce(`${plural(group.count, "answer")} ${label ? `marked ${label}` : "unmarked"}.`);
    });
  };
  const skip = () =>
    inTurn(async () => {
      const place = await marking.unmarked(leastSure, list.active + 1);
      if (place < 0) announce("Every group is marked.");
      else list.activate(place);
    });
  const actions: [key: string, name: string, act: () => void][] = [
    ["p", "Mark pass", () => mark("pass")],
    ["f", "Mark fail", () => mark("fail")],
    ["u", "Unmark", () => mark("")],
    ["n", "Next unmarked", skip],
  ];
  const onkeydown = (event: KeyboardEvent) => {
    const action = actions.find(([key]) => key === event.key.toLowerCase());
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) action[2]();
  };

  const reorder = (order: string) =>
    inTurn(async () => {
      leastSure = order === "doubt";
      showGroups();
    });
  showGroups();
  return h(
    "div",
    { class: "stack", onkeydown },
    h(
      "p",
      { class: "help" },
      "Answers that differ only in case, spacing or punctuation stand together, and one key marks them all. ",
      "Your marks are kept apart from the verdicts, to test the contract against.",
      tally.weighed < tally.groups &&
        ` Only the ${count(tally.weighed)} commonest groups are ordered by doubt.`,
    ),
    h(
      "div",
      { class: "row filters spread" },
      segmented(
        "Order",
        [
          ["count", "Commonest first"],
          ["doubt", "Least sure first"],
        ],
        "count",
        reorder,
      ),
      h(
        "div",
        { class: "row" },
        actions.map(([key, name, act]) =>
          button([name, h("kbd", { "aria-hidden": true }, key.toUpperCase())], act, {
            class: "small",
            "aria-keyshortcuts": key,
          }),
        ),
      ),
    ),
    message,
    h("div", { class: "list-and-detail" }, list.element, detail),
    footer.element,
  );
}

function groupRow(group: Group): Child {
  const { first } = group;
  const isSplit = group.pass > 0 && group.fail > 0;
  const verdict = isSplit ? verdictBadge("unknown", "Mixed") : verdictBadge(first.result.verdict);
  const size = h("span", { class: "times" }, `${count(group.count)}×`);
  return answerLine([size, " ", verdict], first, [first.question ?? first.result.item]);
}

function groupDetail(group: Group): Child {
  const isSplit = group.pass > 0 && group.fail > 0;
  return [
    h("h3", { class: "eyebrow" }, plural(group.count, "answer")),
    answerDetail(group.first, [
      ["Also written", group.spellings.length > 0 && quotations(group.spellings)],
      ["Verdicts", isSplit && `${count(group.pass)} pass, ${count(group.fail)} fail`],
      ["Doubt", group.doubt],
    ]),
  ];
}
