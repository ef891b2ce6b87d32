import { pageRegion } from "../ui/announce";
import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { download } from "../ui/download";
import { slug } from "../ui/format";
import { messages } from "./messages";
import { courses, pageAround, pageTexts as t } from "./page";
import type { Route } from "./router";

/** For a page without a course, whose visitors bring their own files. */
const colophon =
  "Everything runs in this page: nothing that you type or drop leaves your device. " +
  "Anyone can read the contracts that it carries, so results are practice, never course marks.";

/** What stands around every view. It speaks the language of the page's course, but for the tools' names. */
export class Frame {
  readonly view = h("div", { class: "view" });
  readonly #main = h("main", { tabindex: -1 }, messages, this.view);
  readonly #tools: Record<string, string>;
  readonly #links: HTMLElement[];
  readonly #header: HTMLElement;
  readonly #footer = h(
    "footer",
    { class: "colophon", lang: t.lang },
    h("p", {}, courses.length > 0 ? t("colophon") : colophon),
    h(
      "p",
      { class: "row" },
      button(t("download_offline"), saveOffline, { class: "small" }),
      h("a", { href: "#/licences" }, t("licences")),
    ),
  );

  /** `tools` has the label of each tool by its route. */
  constructor(body: HTMLElement, tools: Record<string, string>) {
    this.#tools = tools;
    this.#links = [
      h("a", { href: "#/" }, courses.length > 0 ? t("course") : "Learn"),
      ...Object.entries(tools).map(([name, label]) =>
        h("a", { href: `#/${name}`, lang: "en" }, label),
      ),
    ];
    this.#header = h(
      "header",
      { class: "masthead", lang: t.lang },
      button(t("skip"), () => this.#main.focus(), { class: "skip" }),
      h("a", { class: "wordmark", href: "#/" }, "Gold", h("span", {}, "span")),
      h("nav", { "aria-label": this.#links.length > 1 ? "Main" : null }, this.#links),
    );
    body.prepend(this.#header, this.#main, this.#footer, pageRegion.element);
  }

  show({ name, embedded }: Route): void {
    const isTool = Object.hasOwn(this.#tools, name);
    document.documentElement.lang = isTool ? "en" : t.lang;
    document.documentElement.classList.toggle("embedded", embedded);
    this.#header.hidden = this.#footer.hidden = embedded;
    const section = isTool ? `#/${name}` : "#/";
    for (const link of this.#links) {
      if (link.getAttribute("href") === section) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  }
}

async function saveOffline(): Promise<void> {
  const name = slug(courses[0]?.pack.title ?? "") || "goldspan";
  download(`${name}.html`, await pageAround(courses), "text/html");
}
