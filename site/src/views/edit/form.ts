import type { EditorFields, EditorOutlined, EditorPiece } from "../../engine";
import { announce } from "../../ui/announce";
import { disclosure, notice } from "../../ui/blocks";
import { button, field } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count } from "../../ui/format";
import { errorNotice, problemList } from "../../ui/problems";
import { unknownTexts } from "../../ui/texts";
import { repeatable } from "../../widgets/clicks";
import { withoutEmpty } from "../../widgets/draft/session";
import { importOffer } from "./imported";
import { textInput } from "./inputs";
import { itemForm } from "./item-form";
import { languageField } from "./language";
import { markdownField } from "./markdown-field";
import type { Pane } from "./pane";
import { isUntouched, questionList } from "./question-list";
import { Reviewer } from "./reviewer";

export function formPane(pane: Pane): HTMLElement {
  const body = h("div", { class: "stack" }, h("p", { class: "muted" }, "Reading the draft…"));
  const toYaml = button("Go to the YAML", () => pane.go("yaml"), { class: "small" });
  pane.session.draft.outline().then(
    (outline) => {
      if (pane.signal.aborted) return;
      fill(body, new Form(pane, outline).parts);
      pane.session.recheck();
    },
    (error) =>
      fill(body, errorNotice(error, "The form cannot show this draft."), h("p", {}, toYaml)),
  );
  return body;
}

/** The list of questions, the one that is selected, and what the engine makes of it. */
class Form {
  readonly parts: Child;
  readonly #main = h("section", { class: "question-form stack", "aria-label": "Question editor" });
  readonly #list: ReturnType<typeof questionList>;
  readonly #reviewer: Reviewer;
  #showing = new AbortController();

  constructor(
    readonly pane: Pane,
    readonly outline: EditorOutlined,
  ) {
    const { session, signal } = pane;
    this.#reviewer = new Reviewer(session, signal);
    this.#list = questionList(pane, outline, (at) => this.#select(at));
    const add = button("Add a question", () => this.#add());
    this.parts = [
      outline.rewritten &&
        notice(
          "info",
          "The form cannot work on this text as it is laid out. Your first change here writes it anew, without its comments.",
        ),
      session.slot.state === "new" && isUntouched(outline) && importOffer(session),
      courseFields(pane, outline),
      packProblems(pane),
      h(
        "div",
        { class: "bench" },
        h("div", { class: "stack tight" }, this.#list.element, add),
        this.#main,
        this.#reviewer.element,
      ),
    ];
    session.on("shape", () => this.#select(session.selected), signal);
    this.#select(session.selected);
  }

  #select(at: number, focus?: string): void {
    const { session, signal } = this.pane;
    session.selected = Math.max(Math.min(at, this.outline.pieces.length - 1), 0);
    const piece = this.outline.pieces[session.selected];
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#list.showSelected();
    if (!piece) {
      fill(this.#main, h("p", { class: "muted" }, "There are no questions yet."));
      this.#reviewer.follow(undefined);
    } else if (piece.misshapen) {
      fill(this.#main, this.#head(piece), this.#misshapen(piece));
      this.#reviewer.follow(undefined);
    } else {
      const form = itemForm(session, piece, AbortSignal.any([signal, this.#showing.signal]));
      fill(this.#main, this.#head(piece), form.element);
      this.#reviewer.follow(piece, form.showReview);
    }
    if (focus) this.#main.querySelector<HTMLElement>(focus)?.focus();
  }

  #head(piece: EditorPiece): HTMLElement {
    const at = this.pane.session.selected;
    const last = this.outline.pieces.length - 1;
    const action = (name: string, label: string, act: () => unknown, off = false) =>
      button(label, () => off || act(), {
        class: "small quiet",
        "aria-label": name,
        title: name,
        "aria-disabled": off,
        ...(name.startsWith("Move") && repeatable),
      });
    const place = h("input", {
      type: "number",
      min: 1,
      max: last + 1,
      value: at + 1,
      "aria-label": "Position",
      onchange: () =>
        this.#move(piece, (Math.trunc(place.valueAsNumber) || at + 1) - 1, "Position"),
    });
    return h(
      "div",
      { class: "row question-head" },
      h("h2", {}, `Question ${count(at + 1)}`),
      last >= 10 && place,
      action("Move up", "↑", () => this.#move(piece, at - 1, "Move up"), at === 0),
      action("Move down", "↓", () => this.#move(piece, at + 1, "Move down"), at === last),
      !piece.misshapen && action("Duplicate the question", "Duplicate", () => this.#add(piece)),
      action("Delete the question", "Delete", () => this.#remove(at)),
    );
  }

  #misshapen(piece: EditorPiece): HTMLElement {
    const mend = () => {
      this.pane.session.draft.renumber();
      this.pane.go("yaml", piece.line);
    };
    return notice(
      "warning",
      h("p", {}, "This question has a key or a value that the form cannot show."),
      h("p", {}, button("Mend it in the YAML", mend, { class: "small" })),
    );
  }

  #add(like?: EditorPiece): void {
    const { draft, selected } = this.pane.session;
    const at = like ? selected + 1 : this.outline.pieces.length;
    draft.add(this.outline, at, like?.item ?? { negation: "aware" }, like);
    this.#select(at, "textarea");
  }

  #move(piece: EditorPiece, to: number, control: string): void {
    const { draft } = this.pane.session;
    const at = Math.min(Math.max(to, 0), this.outline.pieces.length - 1);
    draft.move(this.outline, this.outline.pieces.indexOf(piece), at);
    // A field that is removed in its own change event is blurred in the midst of that.
    queueMicrotask(() => this.#select(at, `[aria-label="${control}"]`));
    announce(`Moved to position ${at + 1}.`);
  }

  #remove(at: number): void {
    this.pane.session.remove(this.outline, at);
    announce(`Deleted question ${at + 1}.`);
    this.#main.closest(".editor")?.querySelector<HTMLElement>(".undo button")?.focus();
  }
}

function courseFields({ session, signal }: Pane, outline: EditorOutlined): HTMLElement {
  const set = (fields: EditorFields) =>
    session.draft.setFields(outline, withoutEmpty({ ...outline.fields, ...fields }));
  const { title, intro, id, lang } = outline.fields;
  const idInput = textInput(id, (id) => set({ id }));
  // A course without an id gets one when a question is deleted.
  const showId = () => {
    if (idInput !== document.activeElement) idInput.value = outline.fields.id ?? "";
  };
  session.on("checked", showId, signal);
  const more = h(
    "div",
    { class: "stack" },
    markdownField("Introduction", intro, (intro) => set({ intro }), { preview: true }).element,
    languageField("Language", "English (the default)", lang, (lang) => {
      set({ lang });
      session.tell("item");
    }),
    field(
      "Course id",
      idInput,
      "Learners' progress is saved under it, so keep it once the course is out.",
    ),
    h("p", { class: "help" }, "Lesson steps and a lab are written in the YAML."),
  );
  return h(
    "div",
    { class: "course-fields stack tight" },
    field(
      "Course title",
      textInput(title, (title) => set({ title }), { class: "serif", spellcheck: true }),
    ),
    disclosure("Introduction, language and id", more),
  );
}

/** What is wrong beyond any one question's own keys: a repeated id, a lesson step, the lab. */
function packProblems({ session, signal, go }: Pane): HTMLElement {
  const element = h("div");
  const draw = () => {
    const { problems = [], wrong = [], warnings = [] } = session.checked ?? {};
    const wider = [...problems, ...wrong, ...warnings].filter(
      ({ item, code }) => item < 0 || code === "duplicate_id",
    );
    const list = problemList(wider, ({ line }) => go("yaml", line));
    const hasQuestions = Boolean(session.draft.known?.pieces.length);
    const unknown = unknownTexts(session.checked?.pack?.texts).join(", ");
    fill(
      element,
      wider.length > 0 && hasQuestions && notice("warning", list),
      unknown &&
        notice("warning", `A learner's page has no such keys as these under texts: ${unknown}.`),
    );
  };
  session.on("checked", draw, signal);
  return element;
}
