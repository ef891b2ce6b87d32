/** Messages about the page as a whole. They stay in sight wherever the page is scrolled to. */

import { button } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";

const standing = h("div");
const passing = h("div", { class: "passing" });

export const messages = h("div", { class: "messages" }, standing, passing);

/** Shows a notice until it is closed, another takes its place or the view changes. */
export function report(message: Child): void {
  const close = () => button("Close", () => report(null), { class: "small quiet" });
  fill(passing, message, message ? close() : null);
}

/** Shows a notice on every view, until another takes its place. */
export function reportStanding(message: Child): void {
  fill(standing, message);
}
