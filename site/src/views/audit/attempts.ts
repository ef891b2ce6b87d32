/** The grid of tasks, above the attempts themselves with what the file says of each. */

import type {
  AttemptQuery,
  AuditAttempt,
  AuditFilter,
  AuditGridRow,
  GroupAudit,
} from "../../engine";
import { button, field, type Option, select, verbatim } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count } from "../../ui/format";
import { markedAnswer } from "../../ui/marks";
import { bucketLabel, buckets, looks } from "../../widgets/runs/buckets";
import { attemptGrid } from "../../widgets/runs/grid";
import { Pages } from "./pages";
import type { Source } from "./source";

const cellsAPage = 600;
const mostTasksAPage = 240;
const mostRowsAPage = 30;
const attemptsAPage = 8;

export function attemptsExplorer({ engine, log, signal }: Source, audit: GroupAudit): Child {
  const query: Partial<AttemptQuery> = { filter: "", text: "" };
  const tasks = new Pages("tasks", tasksAPage(audit.attempts[1]), signal);
  const attempts = new Pages("attempts", attemptsAPage, signal);
  const picked = h("div", { class: "row" });
  const heading = h("h3", { tabindex: -1 }, "The attempts themselves");

  const showTasks = () =>
    tasks.show(async (stretch) => {
      const grid = await engine.call("runs.grid", { ...log, query, ...stretch });
      return { total: grid.total, content: attemptGrid(grid, pick) };
    });
  const showAttempts = (speak = true) =>
    attempts.show(async (stretch) => {
      const request = { ...log, query, ...stretch };
      const found = await engine.call("runs.attempts", request);
      const content = h("ul", { class: "attempt-list" }, taskEntries(found.rows));
      return { total: found.total, content };
    }, speak);
  const narrow = (row?: AuditGridRow) => {
    query.task = row?.index;
    const all = button("Show every task", () => pick(), { class: "small quiet" });
    fill(picked, row && [h("span", {}, "Only the task ", h("b", { dir: "auto" }, row.task)), all]);
    return showAttempts();
  };
  const pick = async (row?: AuditGridRow) => {
    search.value = query.text = "";
    await narrow(row);
    heading.focus();
  };
  const search: HTMLInputElement = h("input", {
    ...verbatim,
    type: "search",
    onchange: () => {
      query.text = search.value;
      narrow();
    },
  });
  const filter = select(filters(audit), "", (chosen) => {
    query.filter = chosen;
    showTasks();
    narrow();
  });

  showTasks();
  showAttempts(false);
  return [
    h(
      "div",
      { class: "audit-fields" },
      field("Show", filter),
      field("Find a task or an answer", search),
    ),
    h(
      "div",
      { class: audit.tasks <= 40 && audit.attempts[1] <= 10 ? "explorer narrow" : "explorer" },
      tasks.element,
      h("div", { class: "stack" }, heading, picked, attempts.element),
    ),
  ];
}

/** Whole blocks of ten for the wall, and a screenful where each task needs a row. */
function tasksAPage(attempts: number): number {
  const fitting = Math.floor(cellsAPage / Math.max(attempts, 1) / 10) * 10;
  return Math.max(10, Math.min(fitting, attempts > 10 ? mostRowsAPage : mostTasksAPage));
}

function filters({ counts, attempts }: GroupAudit): Option<AuditFilter>[] {
  const held = buckets.filter((bucket) => counts[bucket] > 0);
  return [
    ["", "Everything"],
    ...(attempts[1] > 1 ? [["mixed", "Tasks that pass only sometimes"] as const] : []),
    ...held.map((bucket) => [bucket, `${looks[bucket].name} (${count(counts[bucket])})`] as const),
  ];
}

/** A log's text as it is, with the middle of a long one left out. */
function quote(text: string): HTMLElement {
  return markedAnswer(text, { marks: [], notes: [] });
}

/** Labelled lines. Those without a text are left out. */
export function facts(lines: [label: string, text: string | undefined][]): Child {
  const shown = lines.flatMap(([label, text]) =>
    text === undefined ? [] : [h("dt", {}, label), h("dd", {}, quote(text))],
  );
  return shown.length > 0 && h("dl", { class: "attempt-facts" }, shown);
}

/** The attempts at one task stand under its question. */
function taskEntries(attempts: AuditAttempt[]): HTMLElement[] {
  const starts = attempts.filter((a, i) => a.task !== attempts[i - 1]?.task);
  return starts.map(({ task, question, targets }) =>
    h(
      "li",
      {},
      h("b", { dir: "auto" }, task),
      facts([
        ["Question", question],
        ["Target", targets?.join(" | ")],
      ]),
      attempts.filter((a) => a.task === task).map(attemptEntry),
    ),
  );
}

function attemptEntry(a: AuditAttempt): HTMLElement {
  return h(
    "div",
    { class: "attempt" },
    h(
      "p",
      {},
      bucketLabel(a.bucket),
      ` at attempt ${count(a.attempt)}`,
      a.partial && ", with partial credit",
    ),
    facts([
      ["Answer", a.answer],
      ["Tool’s answer", a.tool_answer === a.answer ? undefined : a.tool_answer],
      ["Reason", a.detail === a.answer ? undefined : a.detail],
    ]),
  );
}
