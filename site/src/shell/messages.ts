/** Messages about the page as a whole. They stay in sight wherever the page is scrolled to. */

import { button } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";

const standing = h("div");
const passing = h("div", { class: "passing" });
const aboutFiles = h("div", { class: "passing" });

export const messages = h("div", { class: "messages" }, standing, passing, aboutFiles);

/** Shows a notice until it is closed, another takes its place or the view changes. */
export function report(message: Child): void {
  showIn(passing, message);
}

/** The same for a notice of how the latest files were read, which leaves any other in place. */
export function reportOnFiles(message: Child): void {
  showIn(aboutFiles, message);
}

/** Shows a notice on every view, until another takes its place. */
export function reportStanding(message: Child): void {
  fill(standing, message);
}

function showIn(place: HTMLElement, message: Child): void {
  const close = () => button("Close", () => fill(place), { class: "small quiet" });
  fill(place, message, message ? close() : null);
}
