import { hasLab, learnersPage } from "../../../shell/handouts";
import { type Course, pageAround } from "../../../shell/page";
import { href } from "../../../shell/router";
import { button, checkbox } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { plural } from "../../../ui/format";
import { handOut, section } from "./blocks";

/** `saved` is told the name that the file was downloaded under. */
export function fileSection(
  course: Course,
  name: string,
  saved: (name: string) => void,
): HTMLElement {
  let withTools = false;
  const save = async (as: string) => {
    handOut(as, await (withTools ? pageAround([course]) : learnersPage(course)), "text/html");
    saved(as);
  };
  const questions = plural(course.pack.items?.length ?? 0, "question");
  return section(
    "As one file",
    `A page for your learners, with the course’s ${questions}, that works offline. ` +
      "Hand it out, or upload it as index.html to a GitHub repository and switch Pages on.",
    h(
      "div",
      { class: "row" },
      button("Download the course", () => save(name), { class: "primary" }),
      button("Download as index.html", () => save("index.html")),
      h("a", { href: href("edit", "preview") }, "Preview as a learner"),
    ),
    hasLab(course.pack)
      ? h("p", {}, "This course has a lab, so it goes out as the full page, with the tools.")
      : checkbox("Include the tools: Write, Grade, Calibrate and Audit", false, (checked) => {
          withTools = checked;
        }),
    h(
      "p",
      { class: "help" },
      "The file opens in this editor again, comments and all. So a determined learner can read ",
      "the answers in it: results are practice, never course marks.",
    ),
  );
}
