import {
  type AnswerFilter,
  type GradedAnswer,
  type GradingSummary,
  latest,
  wasCancelled,
} from "../../engine";
import { announce } from "../../ui/announce";
import { type Option, segmented, verbatim } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import { answerDetail, answerPlace, answerRow } from "./answer";
import type { Graded } from "./graded";
import { itemChoice } from "./item-choice";
import { LongList } from "./long-list";
import { PagedRows } from "./paged-rows";

type Filter = Partial<AnswerFilter>;

/** The wait after a key before a search runs, since a search reads the whole table. */
const typingPause = 200;

/** The graded answers under a filter, beside the evidence for the active one. `chosen` follows the user. */
export function answersView({ job, summary }: Graded, chosen: Filter): Child {
  const items = summary.items.map(({ item }) => item);
  if (!items.includes(chosen.item ?? "")) chosen.item = undefined;
  const [newestList, newestDetail] = [latest(), latest()];
  const detail = h("section", { class: "detail stack", "aria-label": "Evidence", tabindex: 0 });
  const message = h("div");
  const onError = (error: unknown) =>
    wasCancelled(error) || fill(message, errorNotice(error, "The answers could not be listed."));

  const onActive = (row: GradedAnswer) => {
    const whole = row.cut ? job.call("grading.answer", { index: row.index }) : Promise.resolve(row);
    newestDetail(whole).then(
      (a) => fill(detail, h("h3", { class: "eyebrow" }, answerPlace(a)), answerDetail(a)),
      onError,
    );
  };
  const list = new LongList({ label: "Answers", draw: answerRow, onActive, onError });
  const both = h("div", { class: "list-and-detail" }, list.element, detail);

  const page = (filter: Filter, from: number, count: number) =>
    job.call("grading.answers", { filter, from, count });
  const showList = (filter: Filter, total: number) => {
    both.hidden = total === 0;
    const narrowed = Boolean(filter.search || filter.item);
    fill(message, (narrowed || total === 0) && h("p", { class: "help" }, found(total)));
    list.show(new PagedRows(total, async (from, count) => (await page(filter, from, count)).rows));
  };
  const refilter = (change: Filter) => {
    const filter = { ...Object.assign(chosen, change) };
    newestList(page(filter, 0, 0)).then(({ total }) => {
      showList(filter, total);
      announce(found(total));
    }, onError);
  };
  // The list takes keys as soon as it is drawn, so it cannot wait for the worker to tell its length.
  if (chosen.show || chosen.item || chosen.search) refilter({});
  else showList({}, summary.total);

  return [
    h(
      "div",
      { class: "row filters" },
      itemChoice("Show one item", items, chosen.item, (item) => refilter({ item })),
      segmented("Show", kinds(summary, chosen.show), chosen.show ?? "", (show) =>
        refilter({ show }),
      ),
      searchField(chosen.search, (search) => refilter({ search })),
    ),
    message,
    both,
  ];
}

function found(total: number): string {
  return total === 0 ? "No answer is of this kind." : `${plural(total, "answer")} found.`;
}

/** A rare kind is offered only if it occurs, or was chosen under earlier settings. */
function kinds(
  { total, counts, doubtful, unmet, agreement }: GradingSummary,
  chosen?: string,
): Option<string>[] {
  const kind = (value: string, name: string, n: number) => [value, `${name} ${count(n)}`] as const;
  const ifAny = (value: string, name: string, n = 0) =>
    n > 0 || value === chosen ? [kind(value, name, n)] : [];
  return [
    kind("", "All", total),
    kind("pass", "Pass", counts.pass),
    kind("fail", "Fail", counts.fail),
    kind("unknown", "Unknown", counts.unknown),
    ...ifAny("doubtful", "Doubtful", doubtful),
    ...ifAny("nothing_extracted", "Nothing extracted", counts.nothing_extracted),
    ...ifAny("unmet", "Not as expected", unmet),
    ...ifAny("false_accept", "False accepts", agreement?.confusion.false_accepts),
    ...ifAny("false_reject", "False rejects", agreement?.confusion.false_rejects),
  ];
}

function searchField(value = "", onSearch: (text: string) => void): HTMLElement {
  let timer: number | undefined;
  const input = h("input", {
    ...verbatim,
    type: "search",
    value,
    placeholder: "Search",
    "aria-label": "Search the answers",
    oninput: () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => onSearch(input.value), typingPause);
    },
  });
  return input;
}
