/** The first screen: the page's own course, or else what Goldspan is, with a question to try. */

import { engine, type Item, type Pack } from "../../engine";
import { courses, lessons } from "../../shell/page";
import { href, type View } from "../../shell/router";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { inlineMarkdown } from "../../ui/markdown";
import { ownPlaces } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import { questionWidget } from "../../widgets/question/widget";
import { ownCourses } from "./courses";
import { linkCard } from "./link-card";

const tools = [
  ["grade", "Grade", "A class’s hand-ins or any table of answers, with every row’s evidence."],
  [
    "calibrate",
    "Calibrate",
    "A judge against labels: how far they agree, and on which cases they do not.",
  ],
  [
    "audit",
    "Audit",
    "An eval log or a table of runs: what the headline counted, and what it left out.",
  ],
] as const;

const courseSteps = [
  ["Ask", "Type your questions, or bring a bank from Moodle, Canvas or a spreadsheet."],
  ["Hand out", "As one file, a link, a slide with a QR code or a SCORM package."],
  ["See what they got wrong", "Drop the class’s hand-ins here, and read the commonest misses."],
] as const;

/** Answers to lesson one's question. They are not its own, whose verdicts the learner is to predict. */
const samples = [
  ["a right answer", "Bellman-Ford, since it copes with negative edges."],
  ["a wrong one", "Dijkstra, even when an edge is negative."],
  ["a near miss", "Belman-Ford handles negative weights."],
] as const;

export const homeView: View = () =>
  courses.length > 0 ? ownCourses() : [hero(), invitation(), lessonCards(), toolCards(), limits()];

function hero(): HTMLElement {
  const item = lessons[0]?.items?.[0];
  return h(
    "div",
    { class: "hero" },
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Short answers, graded by rules that ", h("mark", {}, "you can read")),
      h(
        "p",
        { class: "lede" },
        "Goldspan checks an answer against the words and values that it must and must not hold, ",
        "and shows why it passed or failed. It also audits the scorers, judges and runs of an eval.",
      ),
      h(
        "p",
        { class: "help" },
        "It all runs in this page, with no server and no model. It suits short factual answers, ",
        "not essays, and its results are practice, never course marks.",
      ),
    ),
    item && sampler(item),
  );
}

function sampler(item: Item): HTMLElement {
  const widget = questionWidget({ item, grade: (answer) => engine.grade(item, answer) });
  const links = samples.map(([label, answer]) =>
    button(label, () => widget.enter(answer), { class: "link" }),
  );
  return h(
    "section",
    { class: "card stack tight", "aria-label": "Try it" },
    h("p", { class: "eyebrow" }, "Try it"),
    widget.element,
    h("p", { class: "row help samples" }, "Or try", links),
  );
}

function invitation(): HTMLElement {
  const step = ([title, text]: readonly [string, string]) =>
    h("li", {}, h("strong", {}, title), h("p", { class: "muted" }, text));
  return h(
    "section",
    { class: "card invitation" },
    h("h2", {}, "Practice questions for your class"),
    h("a", { class: "button primary", href: href("edit") }, "Write a course"),
    h("ol", {}, courseSteps.map(step)),
  );
}

function lessonCards(): HTMLElement {
  const card = (pack: Pack, at: number) => {
    const steps = pack.lesson ?? [];
    const records = new Progress(pack).all("steps");
    const open = steps.filter((step) => !records.get(step.id)?.done);
    const done = steps.length - open.length;
    const length = plural(steps.length, "step");
    return linkCard(
      ownPlaces(pack).step((open[0] ?? steps[0])?.id ?? ""),
      pack.title,
      inlineMarkdown(pack.intro ?? ""),
      `Lesson ${at + 1} · ${done > 0 ? `${done} of ${length} done` : length}`,
    );
  };
  return section("Learn how checks go wrong", lessons.map(card));
}

function toolCards(): HTMLElement {
  const cards = tools.map(([route, name, text]) => linkCard(href(route), name, text));
  return section(
    "Bring your own",
    cards,
    "Drop files or a folder anywhere on this page, and they open in the right tool.",
  );
}

function limits(): HTMLElement {
  return h(
    "section",
    { class: "shelf" },
    h("h2", {}, "Where spans stop working"),
    h(
      "p",
      { class: "serif limits" },
      "Spans show that facts survived, not that the reasoning is sound. An essay holds them by ",
      "chance, a good paraphrase may hold none, and they make no complete eval of a model. ",
      "Use them as one check among several, and read what they pass.",
    ),
  );
}

function section(title: string, cards: Child, note?: string): HTMLElement {
  return h(
    "section",
    { class: "shelf" },
    h("div", {}, h("h2", {}, title), note && h("p", { class: "help" }, note)),
    h("div", { class: "columns" }, cards),
  );
}
