/** The question that an element's own children ask. */

import { type Child, fragment, h } from "../ui/dom";
import { aroundBlanks, withMaths } from "../ui/markdown";

export interface Prompt {
  drawn: Child;
  /** Differs whenever the prompt has to be drawn again. */
  source: string;
}

/**
 * The children themselves, under the host's styles, or a copy of them where they hold maths or
 * blanks, which the element has to draw. Null if they ask nothing.
 */
export function promptOf(element: HTMLElement, blanks: boolean): Prompt | null {
  const children = [...element.childNodes].filter((node) =>
    node instanceof Element ? !node.matches("script") : node instanceof Text,
  );
  if (!children.some((node) => node instanceof Element || node.textContent?.trim())) return null;
  const source = children.map((node) => node.textContent).join("");
  const slotted = { drawn: h("slot"), source: "" };
  if (!/\$|\\[([]|\[\[/.test(source)) return slotted;
  const copy = h(
    "div",
    { class: "markdown" },
    children.map((node) => node.cloneNode(true)),
  );
  let typeset = false;
  for (const text of textsIn(copy)) {
    const isCode = text.parentElement?.closest("code, pre, kbd, samp");
    const drawn = isCode
      ? fragment(aroundBlanks(text.data, { blanks }))
      : withMaths(text.data, { blanks });
    typeset ||= drawn.childElementCount > 0;
    text.replaceWith(drawn);
  }
  return typeset ? { drawn: copy, source } : slotted;
}

function textsIn(parent: Node): Text[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Text) return node;
    return node instanceof HTMLElement && !node.matches("script, style") ? textsIn(node) : [];
  });
}
