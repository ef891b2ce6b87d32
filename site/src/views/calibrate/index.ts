/** `#/calibrate`: how far two columns of verdicts in a user's table agree. */

import { href, type View } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { dropZone } from "../../ui/drop-zone";
import { type Calibrating, calibrating } from "../../widgets/agreement/handover";
import { pasteBox, watchPastes } from "../../widgets/table/paste";
import { Comparison } from "./comparison";
import { sampleVerdicts } from "./sample";

export const calibrateView: View = ({ signal, onFile }) => {
  const place = h("div", { class: "stack" });
  let showing = new AbortController();
  const show = (table?: Calibrating) => {
    showing.abort();
    showing = new AbortController();
    calibrating.current = table;
    const hadFocus = start.contains(document.activeElement);
    start.hidden = Boolean(table);
    fill(
      place,
      table && [h("div", {}, another), new Comparison(table, close, showing.signal).element],
    );
    if (hadFocus) another.focus();
  };
  const close = () => {
    show();
    start.querySelector("button")?.focus();
  };
  const another = button("Use another table", close, { class: "small" });
  const open = (file: File) => show({ file });
  const start = ways(open);

  signal.addEventListener("abort", () => showing.abort());
  onFile("table", open);
  onFile("runs", open); // A table of attempts may hold two columns of verdicts too.
  watchPastes(open, signal);
  show(calibrating.current);
  return [
    pageHead(
      "Calibrate a judge",
      "Compare two columns of verdicts, such as a model's and a person's, and see how far they agree beyond chance.",
    ),
    start,
    place,
    h(
      "p",
      { class: "help" },
      "Agreeing with a reference does not make the reference right. Use labels that people made without ",
      "seeing the judge's verdicts, and decide beforehand what happens to unknown ones. ",
      h("a", { href: href("lesson", "eval-lab", "calibrate") }, "See kappa worked by hand"),
      ".",
    ),
  ];
};

function ways(open: (file: File) => void): HTMLElement {
  const given = h(
    "div",
    { class: "columns" },
    dropZone({
      title: "Drop a table of verdicts here",
      help: "CSV, TSV, xlsx, JSON or JSON Lines. Verdicts are true/false, yes/no, pass/fail or 1/0, in any mix.",
      onFile: open,
    }),
    pasteBox("Calibrate", open, "answer,label,judge\nCanberra,pass,pass\nSydney,fail,pass"),
  );
  const sample = button("Try a sample table", () => open(sampleVerdicts()), { class: "primary" });
  return h("div", { class: "stack" }, given, h("div", { class: "row" }, sample));
}
