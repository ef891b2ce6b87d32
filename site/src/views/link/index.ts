/** `#/link/<data>`: a course that travels in its link. Opening one touches no draft. */

import type { Pack } from "../../engine";
import { decodeLink } from "../../shell/link";
import { setOpenPack } from "../../shell/open-pack";
import type { View } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { packView } from "../course";

/** The last link that was read, so that moving about in its course needs no wait. */
let last: { data: string; pack: Pack } | undefined;

/** `read` makes a pack of a link's text, and `more` is what else the page offers to do with it. */
export const linkView =
  (read: (text: string) => Promise<Pack>, more?: (pack: Pack) => Child): View =>
  (context) => {
    const [data = "", ...params] = context.params;
    const draw = (pack: Pack): Child => {
      setOpenPack(pack);
      return [
        packView(pack, { ...context, params }, ["link", data]),
        params.length === 0 && !context.embedded && origin(more?.(pack)),
      ];
    };
    if (last?.data === data) return draw(last.pack);

    const place = h(
      "div",
      { class: "stack loose" },
      pageHead("A shared course", "Opening the link…"),
    );
    decodeLink(data)
      .then(read)
      .then((pack) => {
        last = { data, pack };
        if (context.signal.aborted) return;
        fill(place, draw(pack));
        if (pack.title) document.title = pack.title;
      })
      .catch((error) => fill(place, pageHead("This link cannot be opened"), errorNotice(error)));
    return place;
  };

function origin(more: Child): HTMLElement {
  return h(
    "p",
    { class: "prose help", lang: "en" },
    "This course came in the link, from whoever made it, and not from this site. ",
    more,
  );
}
