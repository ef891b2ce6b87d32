import { h } from "../../ui/dom";
import type { Texts } from "../../ui/texts";

export interface Link {
  href: string;
  label: string;
}

/** The way back and the way on, at the foot of one page of several. */
export function pager(t: Texts, back: Link | undefined, on: Link): HTMLElement {
  const link = (kind: string, way: string, { href, label }: Link) =>
    h("a", { class: kind, href }, h("small", {}, way), " ", label);
  return h(
    "nav",
    { class: "pager", "aria-label": t("pages") },
    back && link("back", t("previous"), back),
    link("on", t("next"), on),
  );
}
