/** `#/edit`, and `#/edit/preview/…`, which shows the draft as a learner would see it. */

import { latest } from "../../engine";
import { href, type View, type ViewContext } from "../../shell/router";
import { notice, pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice, problemList } from "../../ui/problems";
import { ignoreSecondClicks } from "../../widgets/clicks";
import { fileSession, resume, take } from "../../widgets/draft/open-draft";
import type { Session } from "../../widgets/draft/session";
import { packView } from "../course";
import { workspace } from "./workspace";

export const editView: View = (context) =>
  context.params[0] === "preview" ? preview(context) : editor(context);

function editor({ signal, onFile }: ViewContext): Child {
  const opening = h("div");
  /** Stays in view however far the page is scrolled. */
  const alerts = h("div", { class: "editor-alerts" }, opening);
  const body = h("div", {}, h("p", { class: "muted" }, "Opening the editor…"));
  const newest = latest();
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  async function show(coming: Session | Promise<Session>, focus = true): Promise<void> {
    try {
      const session = take(await newest(Promise.resolve(coming)));
      if (signal.aborted) return;
      showing.abort();
      showing = new AbortController();
      const { element, notices } = workspace(session, { show, open }, showing.signal);
      fill(opening);
      fill(alerts, opening, notices);
      fill(body, element);
      if (focus) body.querySelector<HTMLElement>(":checked")?.focus();
    } catch (error) {
      const close = button("Close", () => fill(opening), { class: "small" });
      const refusal = errorNotice(error, "This cannot be opened. Your drafts are as they were.");
      refusal.firstElementChild?.append(h("p", {}, close));
      fill(opening, refusal);
    }
  }

  function open(file: File): void {
    fill(opening, notice("info", h("p", { role: "status" }, `Opening ${file.name}…`)));
    show(fileSession(file));
  }

  const resumed = show(resume(), false);
  onFile("pack", (file) => resumed.then(() => open(file)));
  const element = h("div", { class: "stack" }, alerts, body);
  ignoreSecondClicks(element);
  return [
    pageHead(
      "Write a course",
      "Ask a question, say what its answer must hold, and try to fool it.",
    ),
    element,
  ];
}

function preview(context: ViewContext): Child {
  const body = h("div", {}, pageHead("Preview"));
  const inner = { ...context, params: context.params.slice(1) };
  const fail = (error: unknown) => fill(body, pageHead("Preview"), errorNotice(error));
  resume()
    .then((session) => session.check())
    .then(({ pack, problems }) => {
      if (context.signal.aborted) return;
      if (pack) fill(body, packView(pack, inner, ["edit", "preview"]));
      else body.append(notice("error", "The draft is not a course yet.", problemList(problems)));
    })
    .catch(fail);
  const back = h("a", { href: href("edit") }, "Back to the editor");
  return [notice("info", "This is your draft as a learner sees it. ", back), body];
}
