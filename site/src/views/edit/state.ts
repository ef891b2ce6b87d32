import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { errorNotice } from "../../ui/problems";
import { openStored, remember } from "../../widgets/draft/open-draft";
import type { Session } from "../../widgets/draft/session";
import type { Show } from "./draft-list";

const labels = { new: "", saved: "Draft saved in this browser", unsaved: "Draft not saved" };

export async function saveYaml(session: Session): Promise<void> {
  download(session.fileName("yaml"), await session.draft.settled(), "application/yaml");
}

/** Whether the draft is saved, and what to do where it is not or another tab has it too. */
export function saveState(session: Session, show: Show, signal: AbortSignal) {
  const label = h("span", { class: "help saved" });
  const notices = h("div", { class: "stack tight" });
  let drawn: unknown[] = [];
  const draw = () => {
    const { slot, error } = session;
    remember(session);
    label.textContent = labels[slot.state];
    // Drawing an alert again would announce it again, on every keystroke.
    const now = [slot.state === "unsaved", slot.rival, error];
    if (now.every((part, i) => part === drawn[i])) return;
    drawn = now;
    fill(
      notices,
      slot.state === "unsaved" && unsaved(session),
      slot.rival && conflict(session, show),
      error !== undefined && errorNotice(error, "That could not be done."),
    );
  };
  session.on("state", draw, signal);
  draw();
  return { label, notices };
}

function unsaved(session: Session): Child {
  return notice(
    "error",
    h("strong", {}, "This draft cannot be saved in this browser."),
    h("p", {}, "Its storage is full or blocked, so your changes last only while this tab is open."),
    h(
      "p",
      {},
      button("Download the draft", () => saveYaml(session), { class: "small" }),
    ),
  );
}

function conflict(session: Session, show: Show): Child {
  const theirs = () => {
    const other = openStored(session.slot.rival);
    if (other) show(other);
    else session.report(new Error("The other tab's version is gone, or cannot be read."));
  };
  const mine = () => {
    session.slot.reclaim();
    session.save();
  };
  const both = () => {
    session.slot.rival = undefined;
    session.save();
  };
  const small = { class: "small" };
  return notice(
    "warning",
    h("strong", { role: "alert" }, "This draft was changed in another tab."),
    h("p", {}, "Nothing is overwritten: what you change here is saved as a separate draft."),
    h(
      "div",
      { class: "row" },
      button("Open the other tab's version", theirs, small),
      button("Replace it with this one", mine, small),
      button("Keep both", both, small),
    ),
  );
}
