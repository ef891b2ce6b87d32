/** `#/audit`: the honest pass rate of a log or a table of runs. */

import { engine } from "../../engine";
import { href, type View } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { dropZone } from "../../ui/drop-zone";
import { pasteBox, watchPastes } from "../../widgets/table/paste";
import { LogPanel, type Opened } from "./open-log";
import { sampleLogs } from "./sample";
import { runOf } from "./source";

/** What is open, with all that was said about it, so that it is still there when the user comes back to the view. */
let current: Opened | undefined;

export const auditView: View = ({ signal, onFiles }) => {
  const place = h("div");
  let showing = new AbortController();
  let panel: LogPanel | undefined;
  const show = (opened?: Opened) => {
    showing.abort();
    showing = new AbortController();
    current = opened;
    const hadFocus = [start, place].some((part) => part.contains(document.activeElement));
    start.hidden = Boolean(opened);
    panel = opened && new LogPanel(opened, show, showing.signal);
    fill(place, panel?.element);
    if (hadFocus) (opened ? place : start).querySelector<HTMLElement>("h2, button")?.focus();
  };
  const start = ways(show);

  // What is dropped on an open run is its rival, and never takes its place unasked.
  let asSecond = false;
  const take = (files: File[], again = false) => {
    if (!again) asSecond = Boolean(panel?.isRead);
    if (asSecond && panel) panel.compareWith(files);
    else show({ run: runOf(files) });
  };
  signal.addEventListener("abort", () => showing.abort());
  onFiles("runs", take);
  onFiles("table", take); // Its columns may have names that only the user can explain.
  watchPastes((file) => take([file]), signal);
  show(current);
  return [
    pageHead(
      "Audit a table of runs",
      "Find the pass rate that counts every attempt that was owed, beside the one that your eval reports.",
    ),
    start,
    place,
  ];
};

function ways(show: (opened: Opened) => void): HTMLElement {
  const example = "task,attempt,result\nlogin,1,pass\nlogin,2,timeout\nsearch,1,fail";
  const open = (files: File[]) => show({ run: runOf(files) });
  const trySample = () => {
    const [first, sample] = sampleLogs();
    show({ run: runOf([first]), sample });
  };
  const formats = h("span");
  engine.call("runs.formats", {}).then(
    (list) => fill(formats, `It can be ${list}. `),
    () => {}, // The page itself tells of an engine that cannot start.
  );
  const zone = dropZone({
    title: "Drop a log or a table of runs here",
    help: "Several files or a folder count as one run.",
    onFiles: open,
  });
  zone.querySelector(".help")?.prepend(formats);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "columns" },
      zone,
      pasteBox("Audit", (file) => open([file]), example),
    ),
    h(
      "div",
      { class: "row" },
      button("Try a sample log", trySample, { class: "primary" }),
      h("a", { href: href("lesson", "eval-lab", "headline") }, "See an audit worked by hand"),
    ),
    h(
      "p",
      { class: "help" },
      "The file stays on this device. Nothing that it names is opened or run.",
    ),
  );
}
