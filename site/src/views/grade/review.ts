import type { ReviewedCounts } from "../../engine";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import type { Graded } from "./graded";

/** The way to the doubtful answers, and the counts with the user's marks put in, which follow each mark. */
export function reviewView({ summary, marking }: Graded, start: () => void): Child {
  const said = h("p");
  const review = button("Review the doubtful ones", start, { class: "small" });
  const element = h("div", { class: "row spread review" }, said, review);
  const update = (reviewed?: ReviewedCounts) => {
    const left = reviewed?.doubtful_left ?? summary.doubtful;
    element.hidden = !reviewed && left === 0;
    review.hidden = left === 0;
    fill(
      said,
      reviewed && afterReview(reviewed),
      left > 0
        ? `${plural(left, "verdict is", "verdicts are")} ${reviewed ? "still " : ""}doubtful, and worth a look.`
        : summary.doubtful > 0 && "Every doubtful answer is marked.",
    );
  };
  update(summary.reviewed);
  marking.onTally = ({ reviewed }) => update(reviewed);
  return element;
}

function afterReview({ counts: c, marked, changed }: ReviewedCounts): Child {
  return [
    h(
      "strong",
      {},
      `After review: ${count(c.pass)} pass, ${count(c.fail)} fail, ${count(c.unknown)} unknown.`,
    ),
    ` Here and in the downloads, your marks stand in for the verdicts on ${plural(marked, "answer")}, and change ${changed === 0 ? "none" : count(changed)} of them. `,
  ];
}
