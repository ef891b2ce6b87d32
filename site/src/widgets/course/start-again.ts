import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import type { Texts } from "../../ui/texts";

/** A button that asks before it clears a learner's work. */
export function startAgain(t: Texts, label: string, question: string, clear: () => void) {
  const element = h("div", { class: "row start-again" });
  const offer = button(label, ask, { class: "quiet" });
  const keep = button(t("keep"), () => {
    fill(element, offer);
    offer.focus();
  });
  const confirm = ({ detail }: MouseEvent) => {
    // The second click of a double one may land here.
    if (detail > 1) return;
    fill(element, offer);
    clear();
    announce(t("cleared"));
  };

  function ask(): void {
    fill(element, question, h("button", { type: "button", onclick: confirm }, t("clear")), keep);
    keep.focus();
  }

  fill(element, offer);
  return element;
}
