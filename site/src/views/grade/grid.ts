/** Learners by questions, with the totals of each, and one learner's answers on request. */

import {
  type ClassCell,
  type ClassQuestion,
  type LearnerRow,
  latest,
  wasCancelled,
} from "../../engine";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count, percent, plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import { answerDetail } from "./answer";
import type { Graded } from "./graded";
import type { OpenTable } from "./state";

const rowsAtOnce = 60;
const mostQuestions = 200;
const signs = { pass: "✓", fail: "✕", unknown: "?" };

export async function gridView(graded: Graded, all: ClassQuestion[], table: OpenTable) {
  const questions = all.slice(0, mostQuestions);
  const learners = graded.summary.learners?.length ?? 0;
  const body = h("tbody");
  const detail = h("section", { class: "stack learner-answers", "aria-label": "One answer" });
  const [newestRows, newestDetail] = [latest(), latest()];
  const onError = (error: unknown) => wasCancelled(error) || fill(detail, errorNotice(error));

  /** Hidden names would show through an alphabetical order, so the highest score then comes first. */
  const add = async (from: number) => {
    const by_score = Boolean(table.hideNames);
    const request = { by_score, from, count: rowsAtOnce, questions: questions.length };
    const rows = await newestRows(graded.job.call("class.grid", request));
    if (from === 0) fill(body);
    body.append(
      ...rows.map((row, i) => line(row, by_score ? `Learner ${from + i + 1}` : row.learner)),
    );
    more.hidden = body.rows.length >= learners;
    more.textContent = `Show more learners (${count(learners - body.rows.length)} left)`;
  };
  const line = (row: LearnerRow, name: string) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row", dir: "auto", title: name },
        name,
        row.hand_ins > 1 && [" ", handedInAgain(row)],
      ),
      h("td", { class: "total" }, `${count(row.passed)} of ${count(row.total)}`),
      h("td", { class: "total" }, percent(row.score)),
      row.cells.map((cell) => cellOf(cell, name)),
    );
  const cellOf = (cell: ClassCell | null, name: string) => {
    if (!cell)
      return h("td", { class: "none" }, h("span", { role: "img", "aria-label": "no answer" }, "·"));
    const partly = cell.verdict === "fail" && cell.score > 0;
    const said = `${partly ? percent(cell.score) : cell.verdict}${cell.marked ? ", by your mark" : ""}`;
    const sign = partly ? `${Math.min(Math.round(cell.score * 100), 99)}%` : signs[cell.verdict];
    const kind = [partly ? "partly" : cell.verdict, cell.marked && "by-mark"].filter(Boolean);
    const open = button(sign, () => show(cell, name), { "aria-label": said, tabindex: -1 });
    return h("td", { class: kind.join(" ") }, open);
  };
  const show = ({ index }: ClassCell, name: string) =>
    newestDetail(graded.job.call("grading.answer", { index })).then((answer) => {
      fill(detail, h("h4", { class: "eyebrow", dir: "auto" }, name), answerDetail(answer));
      detail.scrollIntoView({ block: "nearest" });
    }, onError);

  const more = button("", () => add(body.rows.length).catch(onError), { class: "small" });
  const caption = "Learners by questions";
  const box = h(
    "div",
    { class: "scroll class-grid", role: "group", "aria-label": caption, tabindex: 0 },
    h("table", { "aria-label": caption }, head(questions), body),
  );
  box.addEventListener("keydown", (event) => moveInGrid(event, body));
  await add(0);
  const redraw = () => {
    fill(detail);
    add(0).catch(onError);
  };
  const help = h(
    "p",
    { class: "help" },
    "Choose a cell, by mouse or with the arrow keys, to read that answer.",
    all.length > questions.length &&
      ` The grid has the first ${plural(questions.length, "question")}; the gradebook has all.`,
  );
  const foot = h("div", { class: "row spread" }, help, more);
  return { element: h("div", { class: "stack tight" }, box, foot, detail), redraw };
}

function head(questions: ClassQuestion[]): HTMLElement {
  const names = questions.map(({ item, question }) =>
    h(
      "th",
      { scope: "col", title: question ?? item },
      h("span", { dir: "auto" }, item || "Answer"),
    ),
  );
  const rates = questions.map(({ passed, answered }) =>
    h("td", { title: `${passed} of ${answered}` }, answered > 0 && wholePercent(passed / answered)),
  );
  const totals = ["Passed", "Score"].map((name) => h("th", { scope: "col", class: "total" }, name));
  return h(
    "thead",
    { class: questions.length > 8 ? "many" : null },
    h("tr", {}, h("th", { scope: "col" }, "Learner"), totals, names),
    h("tr", {}, h("th", { scope: "row" }, "Pass rate"), h("td", { colspan: 2 }), rates),
  );
}

function wholePercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function handedInAgain({ hand_ins }: LearnerRow): Child {
  const times = hand_ins === 2 ? "twice" : `${count(hand_ins)} times`;
  return h("span", { class: "twice", title: "The latest answers count" }, `handed in ${times}`);
}

type Step = [rows: number, columns: number];

const steps: Record<string, Step> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The grid is one stop for Tab, and the arrow keys go from answer to answer. */
function moveInGrid(event: KeyboardEvent, body: HTMLTableSectionElement): void {
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = (event.target as Element).closest("td");
  (from ? nextAnswer(body, from, step) : body.querySelector("button"))?.focus();
}

function nextAnswer(
  body: HTMLTableSectionElement,
  from: HTMLTableCellElement,
  step: Step,
): HTMLElement | undefined {
  const row = (from.parentElement as HTMLTableRowElement).sectionRowIndex;
  const cell = body.rows[row + step[0]]?.cells[from.cellIndex + step[1]];
  return cell && (cell.querySelector("button") ?? nextAnswer(body, cell, step));
}
