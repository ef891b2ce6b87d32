import {
  type AnswerGroup,
  type AnswerMark,
  type MarkingOrder,
  type MarkingView,
  wasCancelled,
} from "../../engine";
import { announce } from "../../ui/announce";
import { button, type Option, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import type { Graded } from "./graded";
import { groupDetail, groupRow } from "./group";
import { itemChoice } from "./item-choice";
import { LongList } from "./long-list";
import { marksFooter } from "./marks-footer";
import { PagedRows } from "./paged-rows";
import type { OpenTable } from "./state";

const orders: Option<MarkingOrder>[] = [
  ["commonest", "Commonest first"],
  ["least_sure", "Least sure first"],
  ["doubtful", "Doubtful only"],
  ["random", "At random"],
];

const together =
  "Answers that differ only in case, spacing or punctuation stand together, and one key marks them all.";

const helps: Partial<Record<MarkingOrder, string>> = {
  doubtful: "These pass on part of a span, or fail and come close.",
  random:
    "Each verdict is hidden until you have given your mark. Mark from the top and skip none, and Calibrate can tell the true pass rate.",
};

/** The groups of a table, to be marked one key at a time. The order and the question are the table's. */
export async function labellingView(graded: Graded, table: OpenTable): Promise<Child> {
  const { marking } = graded;
  const items = await marking.items();
  if (!items.includes(table.marking.item ?? "")) table.marking.item = undefined;
  if ((await marking.tally({})).groups === 0)
    return h("p", {}, "The table has no answer in text to mark.");
  let view = table.marking;
  let pending: Promise<unknown> = Promise.resolve();
  const detail = h("section", { class: "detail stack", "aria-label": "Group", tabindex: 0 });
  const [help, message] = [h("p", { class: "help" }), h("div")];
  const onError = (error: unknown) =>
    wasCancelled(error) || fill(message, errorNotice(error, "The marks could not be updated."));
  /** Keys can come faster than the worker answers, and each must act in its turn. */
  const inTurn = (work: () => Promise<unknown>) => {
    pending = pending.then(work).catch(onError);
  };

  const onActive = (group: AnswerGroup) => fill(detail, groupDetail(group));
  const list = new LongList({ label: "Groups of answers", draw: groupRow, onActive, onError });
  const both = h("div", { class: "list-and-detail" }, list.element, detail);
  const showGroups = async () => {
    const shown = table.marking;
    const tally = await marking.tally(shown);
    const goesOn = shown.order === "random" || shown.order === "doubtful";
    const first = goesOn ? await marking.unmarked(shown, 0) : 0;
    view = shown;
    both.hidden = tally.groups === 0;
    fill(message, tally.groups === 0 && h("p", {}, "No answer is of this kind."));
    fill(
      help,
      helps[view.order ?? "commonest"] ?? together,
      view.order === "least_sure" &&
        tally.weighed < tally.groups &&
        ` Only the ${count(tally.weighed)} commonest groups are ordered by doubt.`,
    );
    list.show(new PagedRows(tally.groups, (from, count) => marking.groups(shown, from, count)));
    if (first > 0) list.activate(first);
    footer.update(tally);
  };
  const footer = marksFooter(graded, table, () => inTurn(showGroups));

  const mark = (label: AnswerMark["label"]) => {
    const [place, shown] = [list.active, view];
    const read = list.row(place);
    if (label) list.activate(place + 1);
    inTurn(async () => {
      const group = await read;
      if (!group) return;
      await marking.set(shown, group, label);
      const [marked = group] = await marking.groups(shown, place, 1);
      if (shown === view) list.replace(place, marked);
      footer.update(await marking.tally(view));
      announce(`${plural(group.count, "answer")} ${label ? `marked ${label}` : "unmarked"}.`);
    });
  };
  const skip = () =>
    inTurn(async () => {
      const place = await marking.unmarked(view, list.active + 1);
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
    if (event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    if (!event.repeat) action[2]();
  };
  const change = (change: MarkingView) => {
    table.marking = { ...table.marking, ...change };
    inTurn(showGroups);
  };

  await showGroups();
  const keys = actions.map(([key, name, act]) =>
    button([name, h("kbd", { "aria-hidden": true }, key.toUpperCase())], act, {
      class: "small",
      "aria-keyshortcuts": key,
    }),
  );
  return h(
    "div",
    { class: "stack", onkeydown },
    h(
      "div",
      { class: "row filters" },
      itemChoice("Mark one item", items, view.item, (item) => change({ item })),
      segmented("Order", orders, view.order ?? "commonest", (order) => change({ order })),
    ),
    help,
    h(
      "div",
      { class: "stack marking" },
      footer.warning,
      h("div", { class: "row keys" }, keys),
      message,
      both,
    ),
    footer.element,
  );
}
