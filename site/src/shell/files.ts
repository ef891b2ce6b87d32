/** Hands files to the view that reads them. */

import { notice } from "../ui/blocks";
import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { deliver } from "../ui/intake";
import { report } from "./messages";
import { type FileKind, navigate, type ViewContext } from "./router";

const homes: Record<FileKind, string> = { pack: "edit", table: "grade", runs: "audit" };

/** Past this many files, buttons would crowd out the page. */
const mostOffered = 12;

/** The showing view's takers, and what is to be done once the next view is drawn. */
const takers = new Map<FileKind, (files: File[]) => unknown>();
let waiting: (() => void) | undefined;

/** Whether the showing view takes files of this kind. */
export function isTaken(kind: FileKind): boolean {
  return takers.has(kind);
}

/** Calls back on the showing view if that takes files of this kind, and otherwise on the view that does. */
export function inViewOf(kind: FileKind, then: () => void): void {
  if (isTaken(kind)) {
    then();
  } else {
    waiting = then;
    navigate(homes[kind]);
  }
}

/** Hands files to the showing view if that takes their kind, and otherwise to the view that does. */
export function openIn(kind: FileKind, ...files: File[]): void {
  inViewOf(kind, () => takers.get(kind)?.(files));
}

/** Lets the user open one of some files. */
export function offer(question: string, kind: FileKind, files: File[]): void {
  const choice = (file: File) =>
    button(
      file.name,
      () => {
        report(null);
        openIn(kind, file);
      },
      { class: "small" },
    );
  const more = files.length - mostOffered;
  report(
    notice(
      "info",
      h("p", {}, question),
      h(
        "div",
        { class: "row" },
        files.slice(0, mostOffered).map(choice),
        more > 0 && `and ${more} more`,
      ),
    ),
  );
}

/** How a view that is about to be drawn says which files it takes, until the signal aborts. */
export function fileTakers(until: AbortSignal): Pick<ViewContext, "onFile" | "onFiles"> {
  until.addEventListener("abort", () => takers.clear());
  if (waiting) queueMicrotask(waiting);
  waiting = undefined;
  return {
    onFiles: (kind, take) => void takers.set(kind, (files) => deliver(files, take)),
    onFile(kind, take) {
      takers.set(kind, (files) => {
        if (files.length > 1) offer("Files open one at a time. Which one first?", kind, files);
        else deliver(files, ([file]) => file && take(file));
      });
    },
  };
}
