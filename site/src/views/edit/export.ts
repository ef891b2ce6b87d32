import type { Pack, Problem } from "../../engine";
import { encodeLink } from "../../shell/link";
import { pageAround } from "../../shell/page";
import { href } from "../../shell/router";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button, field, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { plural } from "../../ui/format";
import { errorNotice, problemList } from "../../ui/problems";
import { textArea, textInput } from "./inputs";
import { snippet, targetsOf } from "./snippet";
import type { Fault } from "./types";
import type { Pane } from "./workspace";

/** The three ways out of the editor: a file, a snippet and a link. */
export function exportPane(pane: Pane): HTMLElement {
  const { session, signal } = pane;
  const body = h(
    "div",
    { class: "stack loose exports" },
    h("p", { class: "muted" }, "Checking the course…"),
  );
  const draw = async () => {
    try {
      const text = await session.draft.settled();
      const { pack, problems, wrong } = await session.check();
      fill(
        body,
        !pack && faults(pane, "error", "Mend this before you export.", problems),
        wrong.length > 0 && faults(pane, "warning", "Some examples get the wrong verdict.", wrong),
        pack && ways(pane, pack, text),
      );
    } catch (error) {
      fill(body, errorNotice(error));
    }
  };
  session.on("shape", draw, signal);
  draw();
  return body;
}

function faults(
  { session, go }: Pane,
  kind: "error" | "warning",
  title: string,
  all: Fault[],
): Child {
  const named = all.map((fault) => ({
    ...fault,
    text: fault.item < 0 ? fault.text : `in question ${fault.item + 1}, ${fault.text}`,
  }));
  const goTo = (problem: Problem) => {
    const at = named.find((fault) => fault === problem)?.item ?? -1;
    if (at >= 0) session.selected = at;
    go(at >= 0 ? "form" : "yaml", problem.line);
  };
  return notice(kind, h("strong", {}, title), problemList(named, goTo));
}

function ways({ session }: Pane, pack: Pack, text: string): Child {
  const name = session.fileName("html");
  const embed = embedSection(pack, name, session.selected);
  const save = async (as: string) => {
    const source = { name: session.fileName("yaml"), text };
    download(as, await pageAround([{ pack, source }]), "text/html");
    embed.suggest(as);
    announce(`Downloaded ${as}.`);
  };
  return [
    section(
      "As one file",
      `The course, with its ${plural(pack.items?.length ?? 0, "question")}, as one page that works offline. ` +
        "Hand it out, or upload it as index.html to a GitHub repository and switch Pages on. " +
        "It opens in this editor again, comments and all.",
      h(
        "div",
        { class: "row" },
        button("Download the course", () => save(name), { class: "primary" }),
        button("Download as index.html", () => save("index.html")),
        h("a", { href: href("edit", "preview") }, "Preview as a learner"),
      ),
    ),
    embed.element,
    linkSection(pack),
  ];
}

function section(title: string, about: string, ...body: Child[]): HTMLElement {
  const head = h(
    "div",
    { class: "stack tight" },
    h("h2", {}, title),
    h("p", { class: "muted" }, about),
  );
  return h("section", {}, head, h("div", { class: "stack" }, body));
}

function embedSection(pack: Pack, name: string, selected: number) {
  const targets = targetsOf(pack, selected);
  let target = targets.find(({ chosen }) => chosen) ?? targets[0];
  let typed = false;
  const output = copyable("Embed snippet", "Copy the snippet");
  const draw = () => target && output.show(snippet(address.value, target));
  const address = textInput(name, () => {
    typed = true;
    draw();
  });
  const choice = select(
    targets.map(({ route, label }) => [route, label] as const),
    target?.route ?? "",
    (route) => {
      target = targets.find((other) => other.route === route);
      draw();
    },
  );
  draw();
  return {
    element: section(
      "In a slide or a page",
      "Download the course, put the file beside your slides, and paste this where the question should stand.",
      field("What to show", choice),
      field(
        "Address of the course file",
        address,
        "Its name, or its full address once it is online.",
      ),
      output.element,
    ),
    /** Follows the name that the file was saved under, until the author types an address. */
    suggest(saved: string): void {
      if (!typed) address.value = saved;
      draw();
    },
  };
}

function linkSection(pack: Pack): HTMLElement {
  const body = h("div", { class: "stack" });
  const output = copyable("Link to the course", "Copy the link");
  const here = location.href.replace(/#.*/s, "");
  encodeLink(pack).then(
    (data) => {
      const draw = (address: string) =>
        output.show(`${address.trim().replace(/#.*/s, "")}#/link/${data}`);
      const help = here.startsWith("http")
        ? "Any Goldspan page opens it."
        : "This one is a file on your computer. For others to open the link, give a Goldspan page that is online.";
      draw(here);
      fill(body, field("Address of a Goldspan page", textInput(here, draw), help), output.element);
    },
    (error) => fill(body, notice("info", error.message)),
  );
  return section(
    "As a link",
    "A small course fits in a link. It travels after the #, which no server is sent.",
    body,
  );
}

function copyable(label: string, action: string) {
  const area = textArea("", () => {}, {
    readonly: true,
    rows: 4,
    dir: "ltr",
    class: "output",
    onfocus: () => area.select(),
  });
  const status = h("span", { class: "help", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(area.value);
      status.textContent = "Copied.";
    } catch {
      area.focus();
      status.textContent =
        "This browser does not let the page copy. The text is selected: copy it yourself.";
    }
  };
  return {
    element: [field(label, area), h("div", { class: "row" }, button(action, copy), status)],
    show(text: string): void {
      area.value = text;
      status.textContent = "";
    },
  };
}
