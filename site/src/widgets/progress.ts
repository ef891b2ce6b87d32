import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { percent } from "../ui/format";

/** A bar with a button that cancels. It shows no share until it is given one. */
export function progressBar(doing: string, cancel: () => unknown) {
  const bar = h("progress", { "aria-label": doing, max: 1 });
  const text = h("span", {}, `${doing}…`);
  const show = (share: number) => {
    bar.value = share;
    text.textContent = `${doing}: ${percent(Math.floor(share * 100) / 100)}`;
  };
  const stop = button("Cancel", cancel, { class: "small" });
  return { element: h("div", { class: "working" }, text, bar, stop), show };
}
