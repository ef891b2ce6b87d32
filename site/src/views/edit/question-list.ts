import type { EditorOutlined, EditorPiece, Question } from "../../engine";
import { engine } from "../../engine";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { count } from "../../ui/format";
import { parseBlocks } from "../../ui/markdown-parser";
import { repeatable } from "../../widgets/clicks";
import type { Session } from "../../widgets/draft/session";
import { coalesced } from "../../widgets/draft/work";
import { hasAnswer } from "./answer/kinds";
import { textInput } from "./inputs";
import type { Pane } from "./pane";

const pageSize = 50;
const searchFrom = 10;
const exampleFails = { kind: "wrong", text: "An example fails" };
const hasFindings = { kind: "probed", text: "Has findings" };
const unfinished = { kind: "unfinished", text: "Unfinished" };

/** A question's first words, without the marks of Markdown. */
export function shortName({ question = "", id }: Question): string {
  const blocks = parseBlocks(
    question.replace(/\(data:[^)]*\)/g, "(data:image/png,)").slice(0, 400),
    {},
  );
  const shown = ({ type, content }: { type: string; content: string }) =>
    type.endsWith("break") ? " " : content;
  const words = blocks
    .map((block) => block.children?.map(shown).join("") ?? block.content)
    .join(" ")
    .replace(/\[\[\d+\]\]/g, "___");
  return words.replace(/\s+/g, " ").trim().slice(0, 100) || `Untitled${id ? ` (${id})` : ""}`;
}

/** Whether a course is as New made it, and so has nothing to be told off for. */
export function isUntouched({ pieces: [first, second] }: EditorOutlined): boolean {
  return !second && !first?.misshapen && !first?.item.question && !hasAnswer(first?.item ?? {});
}

export function isUnasked({ question, parts }: Question): boolean {
  return !question?.trim() && (!parts || parts.some(isUnasked));
}

/** Only one page of the questions is ever drawn, so a pack of thousands is as quick as one of ten. */
export function questionList(
  { session, signal }: Pane,
  outline: EditorOutlined,
  select: (at: number) => void,
) {
  const list = h("ol");
  const range = h("span", { class: "help" });
  const search = textInput("", () => turnTo(0), {
    type: "search",
    placeholder: "Find a question",
    "aria-label": "Find a question",
  });
  const turn = (by: number, name: string, sign: string) =>
    button(sign, () => turnTo(page + by), {
      class: "small quiet",
      "aria-label": name,
      ...repeatable,
    });
  const pages = h(
    "div",
    { class: "row pages" },
    turn(-1, "Earlier questions", "←"),
    range,
    turn(1, "Later questions", "→"),
  );
  let page = 0;
  let flags = flagsOf(session);
  let shown: number[] = [];
  const probed = new WeakMap<Question, typeof unfinished | undefined>();

  /** A long or an unfinished draft is not probed as a whole, so the questions in sight are. */
  const probePage = coalesced(async () => {
    const items = shown.flatMap((at) => outline.pieces[at]?.item ?? []);
    const unprobed = items.filter((item) => !probed.has(item));
    for (const item of unprobed) {
      if (signal.aborted) return;
      const request = { item: session.draft.inCourse(item), inLesson: outline.hasLesson };
      const review = await engine.call("editor.review", request).catch(() => undefined);
      probed.set(item, review?.wrong ? exampleFails : review?.findings[0] && hasFindings);
    }
    if (unprobed.length > 0) turnTo(page);
  });

  function matches(): number[] {
    const sought = search.value.trim().toLowerCase();
    const has = ({ text }: EditorPiece) => !sought || text.toLowerCase().includes(sought);
    return outline.pieces.flatMap((piece, at) => (has(piece) ? [at] : []));
  }

  function row(at: number, piece: EditorPiece): HTMLElement {
    const flag =
      !isUntouched(outline) &&
      (isUnasked(piece.item) ? unfinished : (flags.get(piece) ?? probed.get(piece.item)));
    const label = [
      h("span", { class: "number" }, count(at + 1)),
      " ",
      h("span", { class: "name" }, shortName(piece.item)),
      " ",
      flag && h("span", { class: `flag ${flag.kind}` }, flag.text),
    ];
    const current = at === session.selected ? "true" : null;
    return h(
      "li",
      {},
      button(label, () => select(at), { "aria-current": current, "data-at": at }),
    );
  }

  function turnTo(wanted: number): void {
    const all = matches();
    page = Math.max(Math.min(wanted, Math.ceil(all.length / pageSize) - 1), 0);
    shown = all.slice(page * pageSize, (page + 1) * pageSize);
    const focused = list.querySelector(":focus")?.getAttribute("data-at");
    const rows = shown.map((at) => outline.pieces[at] && row(at, outline.pieces[at]));
    const drawn = h("ol", {}, rows);
    // Rows that have not changed stay, so that a check which ends in mid-click does not swallow the click.
    if (!drawn.isEqualNode(list)) fill(list, [...drawn.children]);
    if (focused) list.querySelector<HTMLElement>(`[data-at="${focused}"]`)?.focus();
    const first = page * pageSize;
    range.textContent = `${count(first + 1)}–${count(first + shown.length)} of ${count(all.length)}`;
    pages.hidden = all.length <= pageSize;
    search.hidden = outline.pieces.length < searchFrom && !search.value;
    if (session.isLong || session.checked?.problems.length) probePage();
  }

  function showSelected(): void {
    if (!matches().includes(session.selected)) search.value = "";
    turnTo(Math.floor(matches().indexOf(session.selected) / pageSize));
    const row = list.querySelector<HTMLElement>("[aria-current]");
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }

  session.on(
    "item",
    () => {
      const item = outline.pieces[session.selected]?.item;
      const name = list.querySelector("[aria-current] .name");
      if (item && name) name.textContent = shortName(item);
    },
    signal,
  );
  session.on(
    "checked",
    () => {
      flags = flagsOf(session);
      turnTo(page);
    },
    signal,
  );
  const element = h(
    "nav",
    { class: "question-list stack tight", "aria-label": "Questions" },
    search,
    list,
    pages,
  );
  return { element, showSelected };
}

/** The gravest thing that the last check found in each question. */
function flagsOf({ checked }: Session) {
  const flags = new Map<EditorPiece | undefined, { kind: string; text: string }>();
  const flag = (at: number, as: typeof unfinished) => flags.set(checked?.pieces?.[at], as);
  for (const at of checked?.probed ?? []) flag(at, hasFindings);
  for (const { item } of checked?.wrong ?? []) flag(item, exampleFails);
  for (const { item } of checked?.problems ?? []) flag(item, unfinished);
  return flags;
}
