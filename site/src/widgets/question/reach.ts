/** The least height, in pixels, in which feedback can still be read. */
const least = 72;
const margin = 8;

/**
 * Brings feedback into view. Where something around it scrolls, that does. On a slide, which cuts
 * off what does not fit, the question is drawn tighter and the feedback scrolls inside the room left.
 */
export function keepInReach(question: HTMLElement, feedback: HTMLElement): void {
  question.classList.remove("cramped");
  for (const element of [question, feedback]) {
    element.classList.remove("capped");
    element.style.removeProperty("max-height");
    element.removeAttribute("tabindex");
  }
  const place = () => feedback.getBoundingClientRect();
  const scale = place().height / feedback.offsetHeight;
  const scroll = (box: Element | Window, edges: { top: number; bottom: number }) => {
    const by = Math.min(place().bottom + margin - edges.bottom, place().top - edges.top);
    box.scrollBy({ top: Math.max(by, 0) / scale, behavior: "instant" });
  };
  for (let box = around(question); box; box = around(box)) {
    const isPage = box === document.documentElement;
    const overflow = overflowOf(box);
    if (!isPage && overflow === "visible") continue;
    const edges = isPage ? { top: 0, bottom: innerHeight } : box.getBoundingClientRect();
    if (place().bottom <= edges.bottom + 1) continue;
    const cuts = overflow === "hidden" || overflow === "clip";
    // A slide that scrolls is still easier to read if it need not.
    if (cuts || Math.abs(scale - 1) > 0.02) question.classList.add("cramped");
    if (!cuts) {
      scroll(isPage ? window : box, edges);
      continue;
    }
    const room = (from: Element) =>
      (edges.bottom - from.getBoundingClientRect().top) / scale - margin;
    const capped = room(feedback) >= least ? feedback : question;
    capped.style.maxHeight = `${Math.max(room(capped), least)}px`;
    capped.classList.add("capped");
    capped.tabIndex = 0;
    if (capped === question) scroll(question, question.getBoundingClientRect());
    return;
  }
}

/** A root that sets no overflow takes its body's. */
function overflowOf(box: Element): string {
  const of = (element: Element) => getComputedStyle(element).overflowY;
  const { documentElement: root, body } = document;
  if ((box !== root && box !== body) || of(root) !== "visible") return of(box);
  return box === root ? of(body) : "visible";
}

function around(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}
