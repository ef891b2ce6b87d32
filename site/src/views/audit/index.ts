/** `#/audit`: the honest pass rate of a log or a table of runs. */

import { href, type View } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { dropZone } from "../../ui/drop-zone";
import { pasteBox, watchPastes } from "../../widgets/table/paste";
import { LogPanel } from "./open-log";
import { sampleLogs } from "./sample";

type Files = [file?: File, secondSample?: File];

/** What is open, so that it is still there when the user comes back to the view. */
let current: Files = [];

export const auditView: View = ({ signal, onFile }) => {
  const place = h("div");
  let showing = new AbortController();
  const show = (...[file, secondSample]: Files) => {
    showing.abort();
    showing = new AbortController();
    current = [file, secondSample];
    const hadFocus = [start, place].some((part) => part.contains(document.activeElement));
    start.hidden = Boolean(file);
    fill(place, file && new LogPanel(file, secondSample, () => show(), showing.signal).element);
    if (hadFocus) (file ? place : start).querySelector<HTMLElement>("h2, button")?.focus();
  };
  const start = ways(show);

  signal.addEventListener("abort", () => showing.abort());
  onFile("runs", show);
  onFile("table", show); // Its columns may have names that only the user can explain.
  watchPastes(show, signal);
  show(...current);
  return [
    pageHead(
      "Audit a table of runs",
      "Find the pass rate that counts every attempt that was owed, beside the one that your eval reports.",
    ),
    start,
    place,
  ];
};

function ways(open: (...files: Files) => void): HTMLElement {
  const example = "task,attempt,result\nlogin,1,pass\nlogin,2,timeout\nsearch,1,fail";
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "columns" },
      dropZone({
        title: "Drop a log or a table of runs here",
        help: "Inspect (.eval or .json), promptfoo, lm-evaluation-harness, HumanEval, tau-bench, a run table, or a table of task, attempt and result.",
        onFile: (file) => open(file),
      }),
      pasteBox("Audit", (file) => open(file), example),
    ),
    h(
      "div",
      { class: "row" },
      button("Try a sample log", () => open(...sampleLogs()), { class: "primary" }),
      h("a", { href: href("lesson", "eval-lab", "headline") }, "See an audit worked by hand"),
    ),
    h(
      "p",
      { class: "help" },
      "The file stays on this device. Nothing that it names is opened or run.",
    ),
  );
}
