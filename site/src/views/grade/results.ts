import type { Pack } from "../../engine";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { answersView } from "./answers";
import { classView } from "./class";
import { countsView } from "./counts";
import type { Graded } from "./graded";
import type { Format } from "./job";
import { labellingView } from "./labelling";
import { wrongPackNotice } from "./no-contracts";
import { Activity, afterWork } from "./progress";
import { reviewView } from "./review";
import type { Context, Tab } from "./state";
import { suggestView } from "./suggest";

const downloads: [Format, string][] = [
  ["csv", "Download CSV"],
  ["json", "Download JSON"],
  ["report", "Download report"],
];

/** The counts, and under them the answers, the class, the labelling or the suggestion. */
export function resultsView(graded: Graded, context: Context): Child {
  const { table, changes, signal } = context;
  const { summary, setup } = graded;
  const writing = new Activity(signal);
  const [modes, body] = [h("div", { class: "modes" }), h("div")];
  const tabs: [Tab, string][] = [
    ["answers", "Answers"],
    ["class", summary.learners ? "The class" : "Wrong answers"],
    ["label", "Label a sample"],
    ["suggest", "Suggest a contract"],
  ];
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());
  const gradeWith = (pack: Pack) => {
    table.tab = "answers";
    changes.pack(pack);
  };
  const show = (tab: Tab, chosen = true) => {
    showing.abort();
    showing = new AbortController();
    const own = { ...context, signal: showing.signal };
    const panel = h("div", { class: "stack" });
    fill(body, panel);
    if (chosen) table.tab = tab;
    if (tab === "answers") fill(panel, answersView(graded, table.filter));
    else if (tab === "class") fill(panel, classView(graded, own));
    else if (tab === "suggest") fill(panel, suggestView(graded, own, gradeWith));
    else fill(panel, label(graded, own, chosen));
  };
  const turnTo = (tab: Tab, chosen: boolean) => {
    fill(modes, segmented("Work on the answers", tabs, tab, show));
    show(tab, chosen);
  };
  const review = () => {
    table.marking = { order: "doubtful" };
    turnTo("label", true);
  };
  const areHandIns = summary.files > 1 && summary.learners && summary.items.length > 0;
  turnTo(table.tab ?? (areHandIns ? "class" : "answers"), false);
  const from = summary.files > 1 ? `, from ${plural(summary.files, "file")}` : "";
  return [
    h(
      "div",
      { class: "row spread" },
      h(
        "h2",
        {},
        `${plural(summary.total, "answer")} ${setup.options.marks_only ? "read" : "graded"}${from}`,
      ),
      h(
        "div",
        { class: "row" },
        downloads.map(([format, name]) =>
          button(name, () => graded.download(format, writing), { class: "small" }),
        ),
      ),
    ),
    writing.element,
    setup.pack && summary.items.length === 0 && wrongPackNotice(context),
    countsView(summary, context, reviewView(graded, review)),
    modes,
    body,
  ];
}

function label(graded: Graded, context: Context, chosen: boolean): Child {
  return afterWork(context.signal, {
    doing: "Grouping the answers",
    failure: "The answers could not be grouped.",
    again: "Group the answers",
    work: async (watch) => {
      await graded.marking.group(watch);
      return labellingView(graded, context.table);
    },
    // One who clicked their way here can press a key at once; one who is tabbing keeps their place.
    shown: (place) => {
      if (!chosen || document.activeElement?.matches("input:focus-visible")) return;
      place.querySelector<HTMLElement>(".long-list")?.focus({ preventScroll: true });
      place.querySelector(".marking")?.scrollIntoView({ block: "nearest" });
    },
  });
}
