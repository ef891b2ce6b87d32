/** Markdown with tables and maths, built as DOM nodes: HTML in the source stays text. */

import type { Token } from "markdown-it";
import { type Child, fragment, h } from "./dom";
import { tex } from "./markdown-math";
import {
  blankMark,
  type Dialect,
  isUsable,
  parseBlocks,
  parseInline,
  parseMaths,
} from "./markdown-parser";

/** With `blanks`, each `[[n]]` stands in a `.blank` whose `data-part` is n. */
export function markdown(source: string, dialect: Dialect = {}): HTMLElement {
  return h("div", { class: "markdown" }, build(parseBlocks(source, dialect), dialect));
}

/** Emphasis, code, maths, links and images, for a place that takes no paragraphs. */
export function inlineMarkdown(source: string): Child {
  return build(parseInline(source), {});
}

/** A short text such as an option or a hint. On one line, "> 5" and "1990." start no block. */
export function phrase(source: string): Child {
  return source.trim().includes("\n") ? markdown(source) : inlineMarkdown(source);
}

/** Plain text with nothing but its maths and its blanks drawn. */
export function withMaths(text: string, dialect: Dialect): DocumentFragment {
  return build(parseMaths(text, dialect), dialect);
}

function build(tokens: Token[], dialect: Dialect): DocumentFragment {
  const root = fragment();
  const open: ParentNode[] = [];
  for (const token of tokens) {
    const parent = open.at(-1) ?? root;
    if (token.nesting === 0) parent.append(fragment(leaf(token, dialect)));
    else if (token.nesting === -1) close(open.pop());
    else open.push(parent.appendChild(container(token)));
  }
  return root;
}

function container(token: Token): HTMLElement {
  const attribute = (name: string) => String(token.attrGet(name) ?? "");
  switch (token.tag) {
    case "a":
      return link(attribute("href"));
    case "p":
      return h("p", { dir: "auto" });
    case "ol":
      return h("ol", { start: attribute("start") || null });
    case "th":
    case "td":
      return h(token.tag, { class: attribute("style").replace("text-align:", "align-") || null });
    default:
      // A view's own title is its h1.
      if (token.type === "heading_open") return h(token.markup.length < 3 ? "h2" : "h3");
      return document.createElement(token.tag);
  }
}

function link(href: string): HTMLElement {
  if (!isUsable(href, "link")) return h("span");
  const away = href.startsWith("#") ? {} : { target: "_blank", rel: "noopener noreferrer" };
  return h("a", { href, ...away });
}

function close(node?: ParentNode): void {
  if (node instanceof HTMLAnchorElement && !node.hasChildNodes()) {
    node.append(node.getAttribute("href") ?? "");
  } else if (node instanceof HTMLTableCellElement && node.matches("th:empty")) {
    node.replaceWith(h("td"));
  } else if (node instanceof HTMLTableElement) {
    const scroller = h("div", { class: "wide", tabindex: 0 });
    node.replaceWith(scroller);
    scroller.append(node);
  }
}

function leaf(token: Token, dialect: Dialect): Child {
  const { type, content } = token;
  switch (type) {
    case "inline":
      return build(token.children ?? [], dialect);
    case "softbreak":
      return "\n";
    case "hardbreak":
      return h("br");
    case "blank":
      return aroundBlanks(content, dialect);
    case "code_inline":
      return h("code", {}, aroundBlanks(content, dialect));
    case "fence":
      return h("pre", {}, h("code", {}, aroundBlanks(content.replace(/\n$/, ""), dialect)));
    case "image":
      return image(token);
    case "math":
    case "math_display":
      return maths(token, dialect);
    default:
      return content;
  }
}

function image(token: Token): Child {
  const src = String(token.attrGet("src") ?? "");
  if (!isUsable(src, "image")) return `![${token.content}](${src})`;
  return h("img", { src, alt: build(token.children ?? [], {}).textContent });
}

/** What is not TeX after all stays as typed. Around a blank, each side is typeset by itself. */
function maths({ type, content, markup }: Token, dialect: Dialect): Child {
  if (dialect.blanks && blankMark.test(content)) {
    return aroundBlanks(content, dialect, (side) => (side.trim() && tex(side)) || side);
  }
  const displayed = type === "math_display";
  const typeset = tex(content, displayed);
  if (!typeset) return markup;
  return displayed ? h("span", { class: "wide", tabindex: 0 }, typeset) : typeset;
}

/** Text with nothing but its blanks drawn, as in code. */
export function aroundBlanks(
  text: string,
  { blanks }: Dialect,
  draw = (side: string): Child => side,
) {
  if (!blanks) return text;
  const blank = (part: string) => h("span", { class: "blank", "data-part": part }, `[[${part}]]`);
  return text
    .split(blankMark)
    .map((piece, i) => (i % 2 ? blank(piece) : piece !== "" && draw(piece)));
}
