import { type Exported, engine, type Loss } from "../../../engine";
import type { Course } from "../../../shell/page";
import { disclosure, notice } from "../../../ui/blocks";
import { button } from "../../../ui/controls";
import { type Child, fill, h } from "../../../ui/dom";
import { count, plural } from "../../../ui/format";
import { errorNotice } from "../../../ui/problems";
import { handOut, section } from "./blocks";
import { scormPackage } from "./scorm-package";

const banks = [
  ["moodle", "Moodle XML"],
  ["gift", "GIFT"],
] as const;

/** A longer list of losses starts folded. */
const mostOpen = 10;
const mostNamed = 20;

export function lmsSection(course: Course, fileName: (extension: string) => string): HTMLElement {
  const outcome = h("div", { class: "stack tight", "aria-live": "polite" });
  const saveScorm = async () =>
    handOut(fileName("scorm.zip"), await scormPackage(course), "application/zip");
  const convert = async (to: (typeof banks)[number][0], format: string) => {
    fill(outcome, h("p", { class: "muted" }, `Writing ${format}…`));
    try {
      const bank = await engine.call("pack.export", { pack: course.pack, to });
      const save = () => handOut(fileName(bank.extension), bank.text, "text/plain");
      fill(
        outcome,
        losses(bank, format),
        bank.exported > 0 && h("div", {}, button(`Download ${format}`, save, { class: "primary" })),
      );
    } catch (error) {
      fill(outcome, errorNotice(error, `This course cannot be written as ${format}.`));
    }
  };
  return section(
    "For Moodle, Canvas or another LMS",
    "A SCORM package runs the course inside the LMS. A question bank hands the questions over " +
      "to the LMS’s own quizzes and its simpler grading.",
    h(
      "div",
      { class: "row" },
      button("Download a SCORM package", saveScorm),
      h(
        "span",
        { class: "help" },
        "SCORM 1.2. It reports completion and the practice score, and resumes.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      banks.map(([to, format]) => button(`Convert to ${format}`, () => convert(to, format))),
    ),
    outcome,
  );
}

function losses({ exported, left_out, changed }: Exported, format: string): HTMLElement {
  const whole = left_out.length + changed.length === 0;
  const size = `${count(exported)} of ${plural(exported + left_out.length, "question")}`;
  return notice(
    whole ? "good" : "warning",
    h("strong", {}, `${format} holds ${size}${whole ? ", with nothing lost" : ""}.`),
    lossList("Left out", left_out),
    lossList("Changed on the way", changed),
  );
}

/** Questions that lose the same thing share a line. */
function lossList(title: string, all: Loss[]): Child {
  if (all.length === 0) return null;
  const byReason = new Map<string, string[]>();
  for (const { name, reason } of all) {
    if (!byReason.get(reason)?.push(name)) byReason.set(reason, [name]);
  }
  const line = ([reason, names]: [string, string[]]) => {
    const who = `${names.slice(0, mostNamed).join(", ")}${names.length > mostNamed ? ` and ${count(names.length - mostNamed)} more` : ""}`;
    return h("li", {}, h("span", { class: "place" }, who, ": "), reason);
  };
  const questions = plural(new Set(all.map(({ name }) => name)).size, "question");
  const list = disclosure(
    `${title}: ${questions}`,
    h("ul", { class: "problems" }, [...byReason].map(line)),
  );
  list.open = byReason.size <= mostOpen;
  return list;
}
