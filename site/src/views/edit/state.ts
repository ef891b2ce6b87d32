/** Whether the draft is saved, and what to do where it is not or another tab has it too. */

import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { errorNotice } from "../../ui/problems";
import { remember, storedSession } from "../../widgets/draft/open-draft";
import type { Session } from "../../widgets/draft/session";
import { loadDraft, unsaved } from "../../widgets/draft/store";
import { nameOf, type Show, savedAt } from "./draft-list";

const labels = { new: "", saved: "Draft saved in this browser", unsaved: "Draft not saved" };
const small = { class: "small" };

export async function saveYaml(session: Session): Promise<void> {
  download(session.fileName("yaml"), await session.draft.settled(), "application/yaml");
}

export function saveState(session: Session, show: Show, signal: AbortSignal) {
  const label = h("span", { class: "help saved" });
  const notices = h("div", { class: "stack tight" });
  let drawn: unknown[] = [];
  const draw = () => {
    const { slot, error, otherEdition } = session;
    remember(session);
    label.textContent = labels[slot.state];
    const leftBehind = [...unsaved.keys()].filter((key) => key !== slot.key);
    const isUnsaved = slot.state === "unsaved";
    // Drawing an alert again would announce it again, on every keystroke.
    const now = [isUnsaved, leftBehind.join(), slot.rival, slot.deleted, otherEdition, error];
    if (now.every((part, i) => part === drawn[i])) return;
    drawn = now;
    fill(
      notices,
      isUnsaved && unsavedNotice(session),
      leftBehind.map((key) => leftBehindNotice(key, show)),
      slot.rival && conflict(session, show),
      slot.deleted && deletedElsewhere(session),
      otherEdition && editionNotice(otherEdition, session, show),
      error !== undefined && errorNotice(error, "That could not be done."),
    );
  };
  session.on("state", draw, signal);
  draw();
  return { label, notices };
}

function alert(kind: "warning" | "info", title: string, text: string, ...actions: Child[]): Child {
  return notice(
    kind,
    h("strong", { role: "alert" }, title),
    h("p", {}, text),
    h("div", { class: "row" }, actions),
  );
}

function unsavedNotice(session: Session): Child {
  return notice(
    "error",
    h("strong", {}, "This draft cannot be saved in this browser."),
    h("p", {}, "Its storage is full or blocked, so your changes last only while this tab is open."),
    h(
      "p",
      {},
      button("Download the draft", () => saveYaml(session), small),
    ),
  );
}

function leftBehindNotice(key: string, show: Show): Child {
  const other = storedSession(key);
  return (
    other &&
    alert(
      "warning",
      `“${nameOf(other)}” is still not saved.`,
      "It is kept under Drafts, but only while this tab is open.",
      button("Download that draft", () => saveYaml(other), small),
      button("Go back to it", () => show(other), small),
    )
  );
}

function conflict(session: Session, show: Show): Child {
  const theirs = () => {
    const other = storedSession(session.slot.rival);
    if (other) show(other);
    else session.report(new Error("The other tab's version is gone, or cannot be read."));
  };
  const mine = () => {
    try {
      session.slot.reclaim();
    } catch (error) {
      session.report(error);
    }
    session.save();
  };
  const both = () => {
    session.slot.rival = undefined;
    session.save();
  };
  return alert(
    "warning",
    "This draft was changed in another tab.",
    `What you write here is ${session.slot.state === "unsaved" ? "kept" : "saved"} as a separate draft. Whichever you choose, the other stays under Drafts.`,
    button("Open the other tab's version", theirs, small),
    button("Replace it with this one", mine, small),
    button("Keep both", both, small),
  );
}

function deletedElsewhere(session: Session): Child {
  const close = () => {
    session.slot.deleted = false;
    session.tell("state");
  };
  return alert(
    "info",
    "This draft was deleted in another tab.",
    "Since it is open here, it is kept as a new draft.",
    button("Close", close, small),
  );
}

function editionNotice(key: string, session: Session, show: Show): Child {
  const draft = loadDraft(key);
  const close = () => {
    session.otherEdition = undefined;
    session.tell("state");
  };
  return (
    draft &&
    alert(
      "info",
      "This browser has another draft of this course.",
      `It was written in another version of this file, and saved on ${savedAt(draft)}. What you see here starts from this file.`,
      button("Open that draft", () => show(storedSession(key) ?? session), small),
      button("Stay with this one", close, small),
    )
  );
}
