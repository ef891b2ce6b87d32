/** Draws a group of answers that take one mark: as a line of a list, and in full. */

import type { AnswerGroup } from "../../engine";
import { type Child, h } from "../../ui/dom";
import { verdictBadge } from "../../ui/evidence";
import { count, plural } from "../../ui/format";
import { answerDetail, answerLine, quotations } from "./answer";

function isSplit({ pass, fail }: AnswerGroup): boolean {
  return pass > 0 && fail > 0;
}

export function groupRow(group: AnswerGroup): Child {
  const { first, hidden } = group;
  const instead = hidden ? "Hidden" : isSplit(group) && "Mixed";
  const verdict = instead ? verdictBadge("unknown", instead) : verdictBadge(first.result.verdict);
  const size = h("span", { class: "times" }, `${count(group.count)}×`);
  return answerLine([size, " ", verdict], first, [first.question ?? first.result.item]);
}

export function groupDetail(group: AnswerGroup): Child {
  const { first, hidden, spellings, pass, fail, doubt } = group;
  return [
    h("h3", { class: "eyebrow" }, plural(group.count, "answer")),
    answerDetail(
      first,
      [
        ["Also written", spellings.length > 0 && quotations(spellings)],
        ["Verdicts", isSplit(group) && `${count(pass)} pass, ${count(fail)} fail`],
        ["Doubt", doubt],
      ],
      hidden,
    ),
  ];
}
