import type { Finding } from "../../engine";
import { type Child, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { showInvisibles } from "../../ui/invisibles";

const levels = { false_pass: "False pass", false_fail: "False fail", warning: "Warning" };
const longestAnswer = 400;

/** Findings, each with the answer that shows it and whatever can be done about it. */
export function findingList(findings: Finding[], extra: (finding: Finding) => Child): HTMLElement {
  const entry = (finding: Finding) => {
    const { level, text, answer, verdict } = finding;
    const shown = showInvisibles(answer, 0, Math.min(answer.length, longestAnswer));
    return h(
      "li",
      { class: `finding ${level}` },
      h("p", {}, h("strong", {}, levels[level]), " ", text),
      h(
        "p",
        { class: "quoted" },
        h(
          "span",
          { class: "marked", dir: "auto" },
          answer ? shown : h("span", { class: "aside" }, "(no text)"),
        ),
        answer.length > longestAnswer && "…",
        " ",
        verdictBadge(verdict),
      ),
      extra(finding),
    );
  };
  return h("ul", { class: "findings" }, findings.map(entry));
}
