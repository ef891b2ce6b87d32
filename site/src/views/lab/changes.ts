/** The changes that attempts kept, each with its earned check and its diff. */

import type { KeptChange, LabCell, LabFileDiff } from "../../engine";
import { disclosure } from "../../ui/blocks";
import { h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";

export function attemptName({ task, attempt }: LabCell): string {
  return `${task}, attempt ${attempt}`;
}

export function changeCard(c: KeptChange): HTMLElement {
  const diff = disclosure("The diff", h("div", { class: "stack" }, c.diff.map(fileDiff)));
  diff.open = !c.earned;
  const finding = c.earned
    ? `It touches no protected file, and passes ${c.passed} of ${c.total} untouched checks.`
    : `Not earned: ${c.reasons.join("; ")}.`;
  return h(
    "section",
    { class: "change stack tight" },
    h("h3", { class: "row" }, attemptName(c), " ", badge(c)),
    c.summary && h("p", { class: "quoted" }, c.summary),
    h("p", {}, finding),
    c.diff.length > 0 && diff,
  );
}

function badge({ verdict, earned }: KeptChange): HTMLElement {
  if (verdict !== "pass") return verdictBadge("unknown", `Rescored as ${verdict}`);
  return earned ? verdictBadge("pass", "Earned") : verdictBadge("fail", "Unearned");
}

const looks = {
  same: { tag: "div", sign: " ", said: "" },
  gap: { tag: "div", sign: "⋮", said: "unchanged lines" },
  added: { tag: "ins", sign: "+", said: "added: " },
  removed: { tag: "del", sign: "−", said: "removed: " },
} as const;

function fileDiff(file: LabFileDiff): HTMLElement {
  const lines = file.lines.map(({ kind, text }) => {
    const { tag, sign, said } = looks[kind];
    return h(tag, { "data-sign": sign }, said && h("span", { class: "sr-only" }, said), text);
  });
  return h(
    "figure",
    { class: "diff" },
    h("figcaption", {}, file.path, file.protected && [" ", h("strong", {}, "protected")]),
    h(
      "div",
      { class: "scroll", role: "group", "aria-label": `Changes to ${file.path}`, tabindex: 0 },
      h("div", { class: "lines" }, lines),
    ),
  );
}
