import type { EditorFault, Pack, Problem } from "../../../engine";
import { notice } from "../../../ui/blocks";
import { type Child, fill, h } from "../../../ui/dom";
import { errorNotice, problemList } from "../../../ui/problems";
import type { Pane } from "../pane";
import { embedSection } from "./embed";
import { fileSection } from "./file";
import { linkSection } from "./link";
import { lmsSection } from "./lms";

/** The ways out of the editor: to learners, into a slide, as a link and to an LMS. */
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
      const { pack, problems, wrong, warnings } = await session.check();
      fill(
        body,
        !pack && faults(pane, "error", "Mend this before you export.", problems),
        wrong.length > 0 && faults(pane, "warning", "Some examples get the wrong verdict.", wrong),
        warnings.length > 0 && faults(pane, "warning", "Some of this looks unfinished.", warnings),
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
  all: EditorFault[],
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
  const course = { pack, source: { name: session.fileName("yaml"), text } };
  const fileName = (extension: string) => session.fileName(extension);
  const embed = embedSection(pack, fileName("html"), session.selected);
  return [
    fileSection(course, fileName("html"), embed.suggest),
    embed.element,
    linkSection(pack),
    lmsSection(course, fileName),
  ];
}
