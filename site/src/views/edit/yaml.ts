import type { EditorChecked, EditorPiece, EditorReviewed, Example } from "../../engine";
import { CodeEditor } from "../../ui/code-editor";
import { fill, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { markedAnswer } from "../../ui/marks";
import { coalesced } from "../../widgets/draft/work";
import { grade } from "./examples";
import type { Pane } from "./pane";
import { Reviewer } from "./reviewer";

/** The draft as text, beside the review of the question that the caret is in. */
export function yamlPane({ session, signal }: Pane, line?: number): HTMLElement {
  const { draft } = session;
  const reviewer = new Reviewer(session, signal);
  const status = h("p", { class: "help", role: "status" });
  const examples = h("ul", { class: "graded-examples", "aria-label": "Examples" });
  const editor = new CodeEditor({
    label: "The pack as YAML",
    value: draft.text,
    indent: 2,
    lines: [18, 32],
    onInput: (text) => draft.setText(text),
  });
  const area = editor.element.querySelector("textarea");
  let followed: EditorPiece | undefined;

  const showExamples = (piece: EditorPiece, review: EditorReviewed) => {
    const entry = (example: Example, i: number) => {
      const graded = review.examples[i];
      const answer =
        graded && h("p", { class: "quoted" }, markedAnswer(example.answer ?? "", graded.result));
      return graded && h("li", { class: "graded" }, answer, grade(example, graded));
    };
    fill(examples, piece.item.examples?.map(entry));
  };

  const follow = coalesced(async () => {
    // While the text cannot be parsed, its problems say so and the last review stays.
    const outline = await draft.outline().catch(() => undefined);
    if (!outline || outline !== draft.known || signal.aborted) return;
    if (area === document.activeElement && area) {
      const caret = area.value.slice(0, area.selectionStart).split("\n").length;
      session.selected = Math.max(
        outline.pieces.findLastIndex((piece) => piece.line <= caret),
        0,
      );
    }
    const piece = outline.pieces[session.selected];
    if (piece === followed && piece) return;
    followed = piece;
    if (piece && !piece.misshapen) reviewer.follow(piece, (review) => showExamples(piece, review));
    else reviewer.follow(undefined);
  });

  /** Takes in a mend or an undo. */
  const takeChange = async () => {
    editor.value = await draft.settled();
    draft.renumber();
    follow();
  };
  const showChecked = () => {
    if (!session.checked) return;
    editor.showProblems([...session.checked.problems, ...session.checked.wrong]);
    const said = summary(session.checked);
    if (said !== status.textContent) status.textContent = said;
  };

  for (const event of ["input", "keyup", "click"]) editor.element.addEventListener(event, follow);
  session.on("shape", takeChange, signal);
  session.on("item", takeChange, signal);
  session.on("checked", showChecked, signal);
  reviewer.element.firstElementChild?.after(examples);
  reviewer.follow(undefined);
  takeChange();
  session.recheck();
  if (line) queueMicrotask(() => editor.goTo(line));
  return h(
    "div",
    { class: "bench text" },
    h("div", { class: "stack tight" }, editor.element, status),
    reviewer.element,
  );
}

function summary({ pack, problems, wrong }: EditorChecked): string {
  if (!pack) return `${plural(problems.length, "problem")} to mend.`;
  const questions = plural(pack.items?.length ?? 0, "question");
  if (wrong.length === 0) return `A valid pack of ${questions}. Every example holds.`;
  return `A valid pack of ${questions}, but ${plural(wrong.length, "example")} got the wrong verdict.`;
}
