/** The least height, in pixels, that feedback is ever squeezed into. */
const least = 72;

/**
 * Brings feedback into view. Where something around it scrolls, that does. On a slide, which cuts
 * off what does not fit, the question is drawn tighter and the feedback scrolls inside the room left.
 */
export function keepInReach(question: HTMLElement, feedback: HTMLElement): void {
  question.classList.remove("cramped");
  feedback.style.removeProperty("max-height");
  feedback.removeAttribute("tabindex");
  for (let box = around(question); box; box = around(box)) {
    const isPage = box === document.documentElement;
    if (box === document.body) continue;
    const overflow = [box, ...(isPage ? [document.body] : [])].map(
      (e) => getComputedStyle(e).overflowY,
    );
    if (!isPage && overflow[0] === "visible") continue;
    const { top, bottom } = isPage ? { top: 0, bottom: innerHeight } : box.getBoundingClientRect();
    const place = () => feedback.getBoundingClientRect();
    if (place().bottom <= bottom) continue;
    const scale = place().height / feedback.offsetHeight;
    const cuts = overflow.some((value) => value === "hidden" || value === "clip");
    // A slide that scrolls is still easier to read if it need not.
    if (cuts || Math.abs(scale - 1) > 0.02) question.classList.add("cramped");
    if (cuts) {
      feedback.style.maxHeight = `${Math.max((bottom - place().top) / scale - 8, least)}px`;
      feedback.tabIndex = 0;
    } else {
      const by = Math.min(place().bottom + 8 - bottom, place().top - top);
      (isPage ? window : box).scrollBy(0, Math.max(by, 0) / scale);
    }
  }
}

function around(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}
