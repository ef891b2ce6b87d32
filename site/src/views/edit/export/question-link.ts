import { latest, type Pack } from "../../../engine";
import { encodeLink } from "../../../shell/link";
import { routeTo } from "../../../shell/router";
import { notice } from "../../../ui/blocks";
import { fill, h } from "../../../ui/dom";
import { copyable } from "./blocks";
import { qrCode } from "./qr";
import { isOnline, type Target, withoutRoute } from "./snippet";

const needsAddress = "Publish the course and give its full address above";

/** Gives a function that draws the link to a part of the pack, with its QR code. */
export function questionLink(pack: Pack): (address: string, target: Target) => HTMLElement {
  const body = h("div", { class: "stack" });
  const output = copyable("Link to the question", "Copy the link", 2);
  const newest = latest();
  return (address, target) => {
    newest(linkTo(pack, address, target)).then(
      (link) => {
        output.show(link);
        const advice = isOnline(link)
          ? `This link carries the question itself. ${needsAddress}, for a short link and a code that is easier to scan.`
          : `This link opens only on this computer, so it has no QR code. ${needsAddress}.`;
        fill(
          body,
          output.element,
          !isOnline(address) && notice("info", advice),
          isOnline(link) && qrCode(link, target.title),
        );
      },
      () => fill(body, notice("info", `This is too large to travel in a link. ${needsAddress}.`)),
    );
    return body;
  };
}

/** A link into the published course, or else one that carries what it shows to this page. */
async function linkTo(
  pack: Pack,
  address: string,
  { route, inLink, item }: Target,
): Promise<string> {
  if (isOnline(address)) return withoutRoute(address) + routeTo(route);
  const { intro, lesson, lab, ...bare } = pack;
  const carried = item
    ? { ...bare, items: [{ ...item, examples: undefined, dismissed: undefined }] }
    : pack;
  return withoutRoute(location.href) + routeTo(["link", await encodeLink(carried), ...inLink]);
}
