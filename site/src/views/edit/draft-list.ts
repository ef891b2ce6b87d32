import { courses, lessons } from "../../shell/page";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h, uniqueId } from "../../ui/dom";
import { download } from "../../ui/download";
import { loadText } from "../../ui/storage";
import { courseSession, storedSession } from "../../widgets/draft/open-draft";
import type { Session } from "../../widgets/draft/session";
import {
  forgetDraft,
  listDrafts,
  type Stored,
  storeDraft,
  unsaved,
} from "../../widgets/draft/store";

import { importOffer } from "./imported";

/** Puts another draft on the screen. */
export type Show = (opening: Session | Promise<Session>) => unknown;

const small = { class: "small" };

export function nameOf({ title }: { title: string }): string {
  return title || "Untitled course";
}

export function savedAt({ saved }: Stored): string {
  return new Date(saved).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** The other drafts in this browser, behind a button. One that cannot be read is always shown. */
export function draftList(session: Session, show: Show) {
  const list = h("section", { class: "card stack drafts", id: uniqueId(), hidden: true });
  const unreadable = h("div", { class: "stack tight" });
  const deleted = new Map<string, Stored>();
  const toggle = button(
    "Drafts",
    () => {
      list.hidden = !list.hidden;
      toggle.setAttribute("aria-expanded", String(!list.hidden));
      draw();
    },
    { "aria-expanded": false, "aria-controls": list.id },
  );

  function row(key: string, draft: Stored): Child {
    const name = nameOf(draft);
    const when = unsaved.has(key) ? "Not saved: only in this tab" : savedAt(draft);
    const actions = h("span", { class: "row" });
    const flip = () => {
      if (deleted.delete(key)) storeDraft(key, draft);
      else if (deleted.set(key, draft)) forgetDraft(key);
      // Deleting a draft may have made room for this one.
      if (session.slot.state === "unsaved") session.save();
      else session.tell("state");
      announce(`${deleted.has(key) ? "Deleted" : "Restored"} ${name}.`);
      drawActions();
      actions.querySelector<HTMLElement>("button:last-child")?.focus();
    };
    const named = (verb: string, act: () => unknown) =>
      button(verb, act, { ...small, "aria-label": `${verb} ${name}` });
    const drawActions = () => {
      if (key === session.slot.key) fill(actions, "Open now");
      else if (deleted.has(key)) fill(actions, "Deleted", named("Restore", flip));
      else
        fill(
          actions,
          named("Open", () => show(storedSession(key) ?? session)),
          named("Delete", flip),
        );
    };
    drawActions();
    const label = h("span", {}, h("strong", {}, name), " ", h("span", { class: "help" }, when));
    return h("li", {}, label, actions);
  }

  function draw(): void {
    const all = listDrafts();
    const rows = [
      ...all.flatMap(({ key, draft }) => (draft ? [row(key, draft)] : [])),
      ...[...deleted].map(([key, draft]) => row(key, draft)),
    ];
    const starts = [...courses, ...lessons.map((pack) => ({ pack }))].map((course) =>
      button(course.pack.title ?? "This page's course", () => show(courseSession(course)), small),
    );
    fill(
      list,
      h("h2", {}, "Drafts in this browser"),
      rows.length > 0 ? h("ul", {}, rows) : h("p", { class: "muted" }, "There are none yet."),
      h("div", { class: "row" }, h("span", { class: "help" }, "Start from a copy of"), starts),
      importOffer(session),
    );
    fill(
      unreadable,
      all.map(({ key, draft }) => !draft && unreadableNotice(key, draw)),
    );
  }

  draw();
  return { toggle, element: [unreadable, list] };
}

function unreadableNotice(key: string, redraw: () => void): Child {
  const discard = button(
    "Discard it",
    () => {
      forgetDraft(key);
      redraw();
    },
    { ...small, hidden: true },
  );
  const fetchIt = () => {
    download("unreadable-draft.txt", loadText(key) ?? "", "text/plain");
    discard.hidden = false;
  };
  return notice(
    "error",
    h("strong", {}, "A saved draft cannot be read."),
    h("p", {}, "It is damaged, or a newer Goldspan wrote it. It is kept as it is."),
    h("div", { class: "row" }, button("Download it", fetchIt, small), discard),
  );
}
