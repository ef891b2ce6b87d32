import { latest, wasCancelled } from "../../engine";
import { announce } from "../../ui/announce";
import { type Option, segmented, select, verbatim } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import { answerDetail, answerPlace, answerRow } from "./answer";
import type { Job } from "./job";
import { LongList } from "./long-list";
import { PagedRows } from "./paged-rows";
import type { Answer, Filter, Page, Summary } from "./types";

/** The wait after a key before a search runs, since a search reads the whole table. */
const typingPause = 200;

/** The graded answers under a filter, beside the evidence for the active one. */
export function answersView(job: Job, summary: Summary): Child {
  const chosen: Filter = {};
  const [newestList, newestDetail] = [latest(), latest()];
  const detail = h("section", { class: "detail stack", "aria-label": "Evidence", tabindex: 0 });
  const message = h("div");
  const onError = (error: unknown) =>
    wasCancelled(error) || fill(message, errorNotice(error, "The answers could not be listed."));

  const onActive = (row: Answer) => {
    const whole = row.cut
      ? job.call<Answer>("grading.answer", { index: row.index })
      : Promise.resolve(row);
    newestDetail(whole).then(
      (a) => fill(detail, h("h3", { class: "eyebrow" }, answerPlace(a)), answerDetail(a)),
      onError,
    );
  };
  const list = new LongList({ label: "Answers", draw: answerRow, onActive, onError });
  const both = h("div", { class: "list-and-detail" }, list.element, detail);

  const page = (filter: Filter, from: number, count: number) =>
    job.call<Page<Answer>>("grading.answers", { filter, from, count });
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
  showList({}, summary.total);

  return [
    h(
      "div",
      { class: "row filters" },
      segmented("Show", kinds(summary), "", (show) => refilter({ show })),
      itemChoice(summary, (item) => refilter({ item })),
      searchField((search) => refilter({ search })),
    ),
    message,
    both,
  ];
}

function found(total: number): string {
  return total === 0 ? "No answer is of this kind." : `${plural(total, "answer")} found.`;
}

function kinds({ total, counts, unmet, agreement }: Summary): Option<string>[] {
  const kind = (value: string, name: string, n: number) => [value, `${name} ${count(n)}`] as const;
  const ifAny = (value: string, name: string, n = 0) => (n > 0 ? [kind(value, name, n)] : []);
  return [
    kind("", "All", total),
    kind("pass", "Pass", counts.pass),
    kind("fail", "Fail", counts.fail),
    kind("unknown", "Unknown", counts.unknown),
    ...ifAny("nothing_extracted", "Nothing extracted", counts.nothing_extracted),
    ...ifAny("unmet", "Not as expected", unmet),
    ...ifAny("false_accept", "False accepts", agreement?.confusion.false_accepts),
    ...ifAny("false_reject", "False rejects", agreement?.confusion.false_rejects),
  ];
}

function itemChoice({ items }: Summary, onchange: (item: string) => void): Child {
  const mostListed = 500;
  if (items.length < 2 || items.length > mostListed) return null;
  const choice = select([["", "Every item"], ...items.map(({ item }) => item)], "", onchange);
  choice.setAttribute("aria-label", "Show one item");
  return choice;
}

function searchField(onSearch: (text: string) => void): HTMLElement {
  let timer: number | undefined;
  const input = h("input", {
    ...verbatim,
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the answers",
    oninput: () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => onSearch(input.value), typingPause);
    },
  });
  return input;
}
