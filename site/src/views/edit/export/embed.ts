/** One question or step for a slide or a site: as a frame, as the element, or as a link with its QR code. */

import type { Pack } from "../../../engine";
import { elementScript } from "../../../shell/handouts";
import { ownKey } from "../../../shell/open-pack";
import { notice } from "../../../ui/blocks";
import { button, checkbox, field, segmented, select } from "../../../ui/controls";
import { type Child, fill, h } from "../../../ui/dom";
import { load, save } from "../../../ui/storage";
import { textInput } from "../inputs";
import { copyable, handOut, section } from "./blocks";
import { questionLink } from "./question-link";
import { elementSnippet, frameSnippet, type Host, type Look, targetsOf } from "./snippet";

const ways = [
  ["frame", "Frame"],
  ["element", "Element"],
  ["link", "Link and QR code"],
] as const;

const hosts = [
  ["html", "HTML, reveal.js or Marp"],
  ["quarto", "Quarto"],
  ["mkdocs", "MkDocs"],
] as const;

const scriptPlaces: Record<Host, string> = {
  html: "Put it beside your page or deck. One copy serves every question.",
  quarto: "Put it beside your .qmd file. One copy serves every question.",
  mkdocs: "Put it in docs/, and add “extra_javascript: [goldspan.js]” to mkdocs.yml.",
};

/** What the author chose. It lasts for the visit, since they come back for one question after another. */
const chosen: { way: (typeof ways)[number][0]; host: Host; look: Look } = {
  way: "frame",
  host: "html",
  look: {},
};

export function embedSection(pack: Pack, name: string, selected: number) {
  const targets = targetsOf(pack);
  let at = targets[selected]?.item ? selected : 0;
  const addressKey = `address:${ownKey(pack)}`;
  let typed = load<string>(addressKey, (value) => typeof value === "string");
  const address = textInput(typed || name, (text) => {
    typed = text;
    save(addressKey, text);
    draw();
  });
  const addressField = field(
    "Address of the course file",
    address,
    "Its name, if it lies beside your slides, or its full address once it is online.",
  );
  const hostField = field(
    "To paste into",
    select(hosts, chosen.host, (host) => {
      chosen.host = host;
      draw();
    }),
  );
  const looks = lookControls(chosen.look, () => draw());
  const frame = copyable("Embed snippet", "Copy the snippet");
  const element = copyable("Element snippet", "Copy the snippet", 7);
  const link = questionLink(pack);
  const result = h("div", { class: "stack" });

  const outputOf = (target = targets[at]): Child => {
    if (!target) return null;
    if (chosen.way === "link") return link(address.value, target);
    if (chosen.way === "frame") {
      frame.show(frameSnippet(address.value, target, chosen.look));
      return frame.element;
    }
    if (!target.item)
      return notice("info", "The element shows one question. Use a frame for this.");
    element.show(elementSnippet(pack, target.item, chosen.look, chosen.host));
    return [element.element, scriptDownload(scriptPlaces[chosen.host])];
  };
  const draw = () => {
    addressField.hidden = chosen.way === "element";
    hostField.hidden = chosen.way !== "element";
    looks.hidden = chosen.way === "link";
    fill(result, outputOf());
  };
  draw();
  return {
    element: section(
      "In a slide or a page",
      "A frame shows a part of the course file. The element stands in your page itself, in its " +
        "font. A link with its QR code lets the room answer on their phones.",
      field(
        "What to show",
        select(
          targets.map(({ label }, i) => [String(i), label] as const),
          String(at),
          (value) => {
            at = Number(value);
            draw();
          },
        ),
      ),
      segmented("How to show it", ways, chosen.way, (way) => {
        chosen.way = way;
        draw();
      }),
      addressField,
      hostField,
      looks,
      result,
    ),
    /** Follows the name that the file was saved under, until the author types an address. */
    suggest(saved: string): void {
      if (!typed) address.value = saved;
      draw();
    },
  };
}

function lookControls(look: Look, changed: () => void): HTMLElement {
  const set = (change: Look) => {
    Object.assign(look, change);
    changed();
  };
  const themes = [
    ["", "Automatic"],
    ["light", "Light"],
    ["dark", "Dark"],
  ] as const;
  return h(
    "div",
    { class: "row looks" },
    field(
      "Colours",
      select(themes, look.theme ?? "", (theme) => set({ theme: theme || undefined })),
    ),
    checkbox("Transparent", Boolean(look.background), (on) =>
      set({ background: on ? "transparent" : undefined }),
    ),
    checkbox("Large, for a projector", Boolean(look.size), (on) =>
      set({ size: on ? "large" : undefined }),
    ),
  );
}

function scriptDownload(help: string): HTMLElement {
  const save = async () => handOut("goldspan.js", await elementScript(), "text/javascript");
  return h(
    "div",
    { class: "row" },
    button("Download goldspan.js", save),
    h("span", { class: "help" }, help),
  );
}
