import type { Engine } from "../engine/client";
import { Stopped } from "../engine/errors";
import { fill, h } from "../ui/dom";
import { textsFor } from "../ui/texts";
import { tellHost } from "../widgets/host";
import { questionWidget } from "../widgets/question/widget";
import { type Markup, readMarkup } from "./item";
import { holdKeys } from "./keys";
import { type Prompt, promptOf } from "./prompt";

declare const ELEMENT_STYLE: string;

/** Constructed sheets need nothing of a host's policy, but each belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetFor(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(ELEMENT_STYLE);
    sheets.set(document, sheet);
  }
  return sheet;
}

/** An element that the parser has only just opened has no children yet. */
const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState !== "loading") resolve(null);
  else document.addEventListener("readystatechange", resolve, { once: true });
});

export function defineGoldSpan(engine: Engine): void {
  class GoldSpan extends HTMLElement {
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #body = h("div", { class: "gold-span" }, h("slot"));
    /** The markup that is drawn. While it stays the same, so does the learner's work. */
    #drawn = "";
    /** What the learner has entered, and the kind of input that took it. */
    #entered = { text: "", kind: "" };

    constructor() {
      super();
      this.#root.append(this.#body);
      holdKeys(this.#root);
      const changes = { attributes: true, characterData: true, childList: true, subtree: true };
      new MutationObserver(() => this.#update()).observe(this, changes);
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
      this.#update();
    }

    async #update(): Promise<void> {
      await parsed;
      if (!this.isConnected) return;
      try {
        const markup = readMarkup(this);
        const prompt = promptOf(this, Boolean(markup.item.parts));
        const drawn = JSON.stringify([markup, prompt?.source]);
        if (drawn === this.#drawn) return;
        this.#drawn = drawn;
        const graded = engine.grade(markup.item, null);
        try {
          this.#draw(markup, prompt);
        } finally {
          // An item that cannot be drawn is one that the engine refuses, and the engine says why.
          await graded.catch((error) => {
            if (drawn === this.#drawn) return Promise.reject(error);
          });
        }
      } catch (error) {
        this.#report(error as Error);
      }
    }

    #draw({ item, speaker, warnings }: Markup, prompt: Prompt | null): void {
      const kind = item.parts ? "parts" : item.choices ? "choices" : "text";
      const { element } = questionWidget({
        item,
        texts: textsFor(speaker),
        prompt: prompt?.drawn,
        attempt: kind === this.#entered.kind ? { text: this.#entered.text } : {},
        grade: (answer) => engine.grade(item, answer),
        onInput: (text) => {
          this.#entered = { text, kind };
        },
      });
      const warning = (text: string) =>
        h(
          "p",
          { class: "fault warning", role: "note", lang: "en" },
          "Check this <gold-span>: ",
          text,
        );
      for (const text of warnings) console.warn(`<gold-span>: ${text}`, this);
      fill(this.#body, element, warnings.map(warning));
    }

    /** A fault in the markup takes the field's place. One in the engine stands where a verdict would. */
    #report(error: Error): void {
      const fault = (...text: string[]) => h("p", { class: "fault", role: "alert" }, text);
      if (error instanceof Stopped) {
        this.#body.querySelector(".answer-status")?.replaceChildren(fault(error.message));
        return;
      }
      this.#drawn = "";
      fill(this.#body, h("slot"), fault("This <gold-span> needs mending: ", error.message));
    }
  }
  customElements.define("gold-span", GoldSpan);
  tellHost(true);
}
