/** What a presenter's clicker sends. These keys type nothing, so they stay the deck's. */
const clickerKeys = new Set(["PageUp", "PageDown"]);

/** Keeps the keys that are meant for the element from a deck or a site that has shortcuts. */
export function holdKeys(root: ShadowRoot): void {
  const hold = (event: Event) => {
    const { key, target } = event as KeyboardEvent;
    if (!(target instanceof HTMLElement)) return;
    // Arrow keys move among radio buttons, through a menu and down what scrolls.
    const entering = target.matches("textarea, input, select, [tabindex]");
    if (entering ? !clickerKeys.has(key) : key === " " || key === "Enter") event.stopPropagation();
    if (entering && key === "Escape" && !(event as KeyboardEvent).isComposing) target.blur();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, hold);
}
