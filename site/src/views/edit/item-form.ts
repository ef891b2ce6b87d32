import type { EditorPiece, EditorReviewed, Question } from "../../engine";
import { disclosure } from "../../ui/blocks";
import { field, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import type { Session } from "../../widgets/draft/session";
import { contractFields } from "./answer/contract";
import type { Editing } from "./answer/editing";
import { kindSwitch } from "./answer/kind-switch";
import { type AnswerKind, allKinds, hasAnswer, kindOf } from "./answer/kinds";
import { matchingFields, matchingKeys } from "./answer/matching";
import { pairRows } from "./answer/pairs";
import { partRows, type Sentence } from "./answer/parts";
import { exampleRows } from "./examples";
import { proseInput, textInput } from "./inputs";
import { languageField } from "./language";
import { markdownField } from "./markdown-field";

/** Which folded sections are open. They stay so from one question to the next. */
const unfolded = new Set<string>();

/** The kind that was chosen for a question, which it cannot show until it has an answer. */
const chosen = new WeakMap<EditorPiece, AnswerKind>();

/** Every key of one item: the few that most questions need, and the rest folded away. */
export function itemForm(session: Session, piece: EditorPiece, signal: AbortSignal) {
  const editing = editingOf(session, piece, signal);
  const { item, change } = editing;
  const question = markdownField("Question", item().question, (question) => change({ question }));
  const examples = exampleRows(editing);
  const answer = h("div", { class: "stack" });
  const folded = h("div", { class: "stack" });

  function draw(kind: AnswerKind): void {
    const fields = answerFields(editing, kind, question);
    const language = languageField(
      "Language of this question",
      "As the course",
      item().lang,
      (lang) => change({ lang }),
    );
    const id = field(
      "Question id",
      textInput(item().id, (id) => change({ id })),
      "Names the question in embeds, links and tables of answers.",
    );
    const hasSpans = !["choices", "parts", "pairs"].includes(kind);
    fill(answer, fields.shown);
    fill(
      folded,
      section("Hint and explanation", item(), ["hint", "explanation"], feedback(editing)),
      section("Matching and language", item(), matchingKeys, [
        matchingFields(editing, kind),
        language,
      ]),
      section(
        hasSpans ? "Exact answers, further rules and id" : "Id",
        item(),
        [],
        [fields.folded(), id],
      ),
    );
  }

  const first = hasAnswer(item()) ? kindOf(item()) : (chosen.get(piece) ?? "any");
  const switchTo = kindSwitch(editing, first);
  const kinds = segmented<AnswerKind>("Type of answer", allKinds, first, (kind) => {
    chosen.set(piece, kind);
    switchTo(kind);
    draw(kind);
  });
  draw(first);
  session.on("item", examples.followShape, signal);
  const title = h("span", { class: "label", "aria-hidden": true }, "Type of answer");
  return {
    element: [
      question.element,
      h("div", { class: "field answer-kinds" }, title, kinds),
      answer,
      examples.element,
      folded,
    ],
    showReview: (review: EditorReviewed) => examples.showGrades(review.examples),
  };
}

function editingOf(session: Session, piece: EditorPiece, signal: AbortSignal): Editing {
  const lang = () => session.draft.inCourse(piece.item).lang;
  return {
    item: () => piece.item,
    change: (keys, done) => session.change(piece, keys, done),
    lang,
    onLang(changed) {
      let last = lang();
      const compare = () => {
        if (lang() !== last) changed();
        last = lang();
      };
      session.on("item", compare, signal);
    },
  };
}

function answerFields(editing: Editing, kind: AnswerKind, sentence: Sentence) {
  if (kind === "parts") return { shown: partRows(editing, sentence), folded: () => null };
  if (kind === "pairs") return { shown: pairRows(editing), folded: () => null };
  return contractFields(editing, kind, true);
}

/** A folded section names those of its keys that are set. */
function section(title: string, item: Question, keys: (keyof Question)[], body: Child): Child {
  const set = keys.filter((key) => key in item).join(", ");
  const summary = [title, set && h("span", { class: "help set" }, ` ${set}`)];
  const details = disclosure(summary, h("div", { class: "stack" }, body));
  details.open = unfolded.has(title);
  details.addEventListener("toggle", () =>
    details.open ? unfolded.add(title) : unfolded.delete(title),
  );
  return details;
}

function feedback({ item, change }: Editing): Child {
  return [
    field(
      "Hint",
      proseInput(item().hint, (hint) => change({ hint })),
      "Shown after a miss.",
    ),
    markdownField("Explanation", item().explanation, (explanation) => change({ explanation }), {
      preview: true,
      help: "Waits behind “Show answer”.",
    }).element,
  ];
}
