import type { Pack } from "../../engine";
import { notice } from "../../ui/blocks";
import { button, segmented } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { answersView } from "./answers";
import { countsView } from "./counts";
import type { Graded } from "./graded";
import type { Format } from "./job";
import { labellingView } from "./labelling";
import { Activity } from "./progress";
import { suggestView } from "./suggest";

const tabs = [
  ["answers", "Answers"],
  ["label", "Label a sample"],
  ["suggest", "Suggest a contract"],
] as const;

export type Tab = (typeof tabs)[number][0];

const downloads: [Format, string][] = [
  ["csv", "Download CSV"],
  ["json", "Download JSON"],
  ["report", "Download report"],
];

export interface ResultsContext {
  /** Its tab follows the user's choice, so that the same one shows after the table is graded again. */
  shown: { tab: Tab };
  usePack(pack: Pack): void;
  signal: AbortSignal;
}

/** The counts, and under them the answers, the labelling or the suggestion. */
export function resultsView(graded: Graded, { shown, usePack, signal }: ResultsContext): Child {
  const writing = new Activity(signal);
  const body = h("div");
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());
  const gradeWith = (pack: Pack) => {
    shown.tab = "answers";
    usePack(pack);
  };
  const show = (tab: Tab, chosen = true) => {
    shown.tab = tab;
    showing.abort();
    showing = new AbortController();
    const panel = h("div", { class: "stack" });
    fill(body, panel);
    if (tab === "answers") fill(panel, answersView(graded.job, graded.summary));
    else if (tab === "suggest") fill(panel, suggestView(graded, gradeWith, showing.signal));
    else label(graded, panel, chosen, showing.signal);
  };
  show(shown.tab, false);
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, `${plural(graded.summary.total, "answer")} graded`),
      h(
        "div",
        { class: "row" },
        downloads.map(([format, name]) =>
          button(name, () => graded.download(format, writing), { class: "small" }),
        ),
      ),
    ),
    writing.element,
    isOfAnotherPack(graded) &&
      notice(
        "warning",
        "No answer here could be graded against this pack. Open the pack that they belong to, choose a gold column, or label a sample and have a contract suggested.",
      ),
    countsView(graded.summary),
    h("div", { class: "modes" }, segmented("Work on the answers", tabs, shown.tab, show)),
    body,
  ];
}

function isOfAnotherPack({ setup, summary }: Graded): boolean {
  return Boolean(setup.pack) && summary.items.length === 0;
}

async function label(
  graded: Graded,
  panel: HTMLElement,
  chosen: boolean,
  signal: AbortSignal,
): Promise<void> {
  const grouping = new Activity(signal);
  fill(panel, grouping.element);
  const tally = await grouping.run(
    "Grouping the answers",
    "The answers could not be grouped.",
    (watch) => graded.marking.group(watch),
  );
  if (!tally) {
    panel.append(
      h(
        "div",
        {},
        button("Group the answers", () => label(graded, panel, true, signal)),
      ),
    );
    return;
  }
  fill(panel, labellingView(graded, tally));
  // One who clicked their way here can press a key at once; one who is tabbing keeps their place.
  if (chosen && !document.activeElement?.matches(":focus-visible"))
    panel.querySelector<HTMLElement>(".long-list")?.focus();
}
