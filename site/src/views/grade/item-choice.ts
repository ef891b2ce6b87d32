import { select } from "../../ui/controls";
import type { Child } from "../../ui/dom";

const mostListed = 2000;
const longestName = 60;

/** A choice of one item or all, where there are several. `onchange` gets undefined for all. */
export function itemChoice(
  label: string,
  items: string[],
  chosen: string | undefined,
  onchange: (item: string | undefined) => unknown,
): Child {
  if (items.length < 2 || items.length > mostListed) return null;
  const named = items
    .filter(Boolean)
    .map(
      (item) =>
        [item, item.length > longestName ? `${item.slice(0, longestName)}…` : item] as const,
    );
  const choice = select([["", "Every item"], ...named], chosen ?? "", (item) =>
    onchange(item || undefined),
  );
  choice.setAttribute("aria-label", label);
  return choice;
}
