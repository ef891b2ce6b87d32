import type { Engine } from "../engine/client";
import { Stopped } from "../engine/errors";
import type { Question } from "../engine/grading";
import { fill, h } from "../ui/dom";
import { markdown } from "../ui/markdown";
import { questionWidget } from "../widgets/question/widget";
import { hasPrompt, itemOf } from "./item";
import { holdKeys } from "./keys";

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
    #text = "";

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
        const item = itemOf(this);
        const markup = JSON.stringify([item, hasPrompt(this)]);
        if (markup === this.#drawn) return;
        this.#drawn = markup;
        this.#draw(item);
        await engine.grade(item, null).catch((error) => {
          if (markup === this.#drawn) throw error;
        });
      } catch (error) {
        this.#report(error as Error);
      }
    }

    #draw(item: Question): void {
      const { element } = questionWidget({
        item,
        prompt: hasPrompt(this) ? h("slot") : markdown(`${item.question ?? ""}`),
        attempt: { text: this.#text },
        grade: (answer) => engine.grade(item, answer),
        onInput: (text) => {
          this.#text = text;
        },
        onResult: (detail) => {
          const init = { detail, bubbles: true, composed: true };
          this.dispatchEvent(new CustomEvent("goldspan-verdict", init));
        },
      });
      fill(this.#body, element);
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
}
