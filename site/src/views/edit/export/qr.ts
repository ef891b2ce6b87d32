import { generate } from "lean-qr";
import { notice } from "../../../ui/blocks";
import { button } from "../../../ui/controls";
import { h } from "../../../ui/dom";
import { slug } from "../../../ui/format";

/** A link this short is worth showing beside its code, for those who would rather type it. */
const longestTyped = 100;

/** A link's QR code, to put on a slide or to fill the screen with. */
export function qrCode(link: string, title: string): HTMLElement {
  let source: string;
  try {
    // Black on white in either theme, since not every camera reads the reverse.
    source = generate(link).toDataURL({ on: [0, 0, 0], off: [255, 255, 255], scale: 12 });
  } catch {
    return notice("info", "This link is too long for a QR code.");
  }
  const image = () => h("img", { class: "qr", src: source, alt: `QR code for “${title}”` });
  const projected: HTMLDialogElement = h(
    "dialog",
    { class: "projected", "aria-label": "QR code" },
    image(),
    link.length <= longestTyped && h("p", {}, link),
    button("Close", () => projected.close()),
  );
  const file = h("a", { href: source, download: `${slug(title) || "question"}-qr.png` });
  return h(
    "div",
    { class: "row" },
    image(),
    button("Show it large", () => projected.showModal()),
    button("Download the QR code", () => file.click()),
    projected,
  );
}
