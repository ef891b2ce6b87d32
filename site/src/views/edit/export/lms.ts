import { engine } from "../../../engine";
import type { Course } from "../../../shell/page";
import { disclosure, notice } from "../../../ui/blocks";
import { button } from "../../../ui/controls";
import { type Child, fill, h } from "../../../ui/dom";
import { count, plural } from "../../../ui/format";
import { errorNotice } from "../../../ui/problems";
import { handOut, section } from "./blocks";
import { scormPackage } from "./scorm-package";

interface Loss {
  name: string;
  reason: string;
}
interface Exported {
  text: string;
  extension: string;
  exported: number;
  left_out: Loss[];
  changed: Loss[];
}

const banks = [
  ["moodle", "Moodle XML"],
  ["gift", "GIFT"],
] as const;

/** A longer list of losses starts folded, and a much longer one is cut. */
const mostOpen = 10;
const mostListed = 500;

export function lmsSection(course: Course, fileName: (extension: string) => string): HTMLElement {
  const outcome = h("div", { class: "stack tight", "aria-live": "polite" });
  const saveScorm = async () =>
    handOut(fileName("scorm.zip"), await scormPackage(course), "application/zip");
  const convert = async (to: string, format: string) => {
    fill(outcome, h("p", { class: "muted" }, `Writing ${format}…`));
    try {
      const bank = await engine.call<Exported>("pack.export", { pack: course.pack, to });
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
    lossList("Lost on the way", changed),
  );
}

function lossList(title: string, all: Loss[]): Child {
  if (all.length === 0) return null;
  const more = all.length - mostListed;
  const list = disclosure(
    `${title} (${count(all.length)})`,
    h(
      "ul",
      { class: "problems" },
      all
        .slice(0, mostListed)
        .map(({ name, reason }) => h("li", {}, h("span", { class: "place" }, name, ": "), reason)),
      more > 0 && h("li", {}, `and ${count(more)} more, which “goldspan convert” lists`),
    ),
  );
  list.open = all.length <= mostOpen;
  return list;
}
