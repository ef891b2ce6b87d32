import { type Child, h } from "../../ui/dom";

/** A card that is a link as a whole. */
export function linkCard(
  to: string,
  title: Child,
  text: Child,
  eyebrow?: string,
  level: "h2" | "h3" = "h3",
) {
  return h(
    "div",
    { class: "card link-card" },
    eyebrow && h("p", { class: "eyebrow" }, eyebrow),
    h(level, {}, h("a", { href: to }, title)),
    text ? h("p", { class: "muted" }, text) : null,
  );
}
