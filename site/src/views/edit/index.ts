/** `#/edit`, and `#/edit/preview/…`, which shows the draft as a learner would see it. */

import { href, type View, type ViewContext } from "../../shell/router";
import { notice, pageHead } from "../../ui/blocks";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice, problemList } from "../../ui/problems";
import { openFile, resume } from "../../widgets/draft/open-draft";
import type { Session } from "../../widgets/draft/session";
import { packView } from "../course";
import { workspace } from "./workspace";

export const editView: View = (context) =>
  context.params[0] === "preview" ? preview(context) : editor(context);

function editor({ signal, onFile }: ViewContext): Child {
  const messages = h("div");
  const body = h("div", {}, h("p", { class: "muted" }, "Opening the editor…"));
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  async function show(opening: Session | Promise<Session>, focus = true): Promise<void> {
    try {
      const session = await opening;
      if (signal.aborted) return;
      showing.abort();
      showing = new AbortController();
      fill(messages);
      fill(body, workspace(session, show, showing.signal));
      if (focus) body.querySelector<HTMLElement>(":checked")?.focus();
    } catch (error) {
      fill(messages, errorNotice(error, "This cannot be opened. Your drafts are as they were."));
    }
  }

  const resumed = show(resume(), false);
  onFile("pack", (file) => resumed.then(() => show(openFile(file))));
  return [
    pageHead(
      "Write a course",
      "Ask a question, say what its answer must hold, and try to fool it.",
    ),
    h("div", { class: "stack" }, messages, body),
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
