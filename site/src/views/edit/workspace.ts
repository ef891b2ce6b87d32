import { engine } from "../../engine";
import { announce } from "../../ui/announce";
import { button, segmented } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { fileButton } from "../../ui/drop-zone";
import { blankSession } from "../../widgets/draft/open-draft";
import type { Mode, Session } from "../../widgets/draft/session";
import { draftList, type Show } from "./draft-list";
import { exportPane } from "./export";
import { formPane } from "./form";
import { importSummary } from "./imported";
import { scorerPane } from "./scorer";
import { saveState, saveYaml } from "./state";
import { yamlPane } from "./yaml";

const modes = [
  ["form", "Form"],
  ["yaml", "YAML"],
  ["export", "Export"],
] as const;

interface Opener {
  show: Show;
  open(file: File): void;
}

/** One draft, with its toolbar and the pane that is chosen. */
export function workspace(session: Session, { show, open }: Opener, signal: AbortSignal) {
  const body = h("div");
  const choice = segmented<Mode>("View", modes, session.mode, (mode) => go(mode));
  const scorer = scorerPane(session, signal);
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  async function go(mode: Mode, line?: number): Promise<void> {
    showing.abort();
    showing = new AbortController();
    const pane = { session, signal: showing.signal, go };
    session.mode = mode;
    choice.querySelectorAll("input").forEach((input, i) => {
      input.checked = modes[i]?.[0] === mode;
    });
    await session.draft.settled();
    if (pane.signal.aborted) return;
    scorer.hidden = mode === "export";
    if (mode === "yaml") fill(body, yamlPane(pane, line));
    else fill(body, mode === "form" ? formPane(pane) : exportPane(pane));
  }

  go(session.mode);
  const state = saveState(session, show, signal);
  const drafts = draftList(session, show);
  const files = h(
    "div",
    { class: "row files" },
    button("New", () => show(blankSession())),
    fileButton("Open…", open, "Open a pack"),
    drafts.toggle,
    button("Save YAML", () => saveYaml(session)),
    button("Save JSON", () => saveJson(session)),
  );
  const element = h(
    "div",
    { class: "editor stack" },
    h("div", { class: "row toolbar" }, choice, state.label, files),
    drafts.element,
    importSummary(session),
    body,
    scorer,
    undoBar(session, signal),
  );
  return { element, notices: state.notices };
}

async function saveJson(session: Session): Promise<void> {
  try {
    const json = await engine.bytes("editor.json", { text: await session.draft.settled() });
    download(session.fileName("json"), json, "application/json");
  } catch (error) {
    session.report(error);
  }
}

function undoBar(session: Session, signal: AbortSignal): HTMLElement {
  const done = h("span");
  const undo = async () => {
    const last = session.lastUndo;
    try {
      await last?.run();
      announce(`Undone: ${last?.done}`);
      if (bar.hidden)
        bar.parentElement?.querySelector<HTMLElement>("textarea:not([hidden])")?.focus();
    } catch (error) {
      session.report(error);
    }
  };
  const bar = h("div", { class: "undo row" }, done, button("Undo", undo, { class: "small" }));
  const draw = () => {
    bar.hidden = !session.lastUndo;
    done.textContent = session.lastUndo?.done ?? "";
  };
  session.on("state", draw, signal);
  draw();
  return bar;
}
