import type { Pack } from "../../../engine";
import { encodeLink } from "../../../shell/link";
import { notice } from "../../../ui/blocks";
import { field } from "../../../ui/controls";
import { fill, h } from "../../../ui/dom";
import { textInput } from "../inputs";
import { copyable, section } from "./blocks";
import { isOnline, withoutRoute } from "./snippet";

export function linkSection(pack: Pack): HTMLElement {
  const body = h("div", { class: "stack" });
  const output = copyable("Link to the course", "Copy the link");
  const here = withoutRoute(location.href);
  encodeLink(pack).then(
    (data) => {
      const draw = (address: string) => output.show(`${withoutRoute(address)}#/link/${data}`);
      const help = isOnline(here)
        ? "Any Goldspan page opens it."
        : "This one is a file on your computer. For others to open the link, give a Goldspan page that is online.";
      draw(here);
      fill(body, field("Address of a Goldspan page", textInput(here, draw), help), output.element);
    },
    (error) => fill(body, notice("info", error.message)),
  );
  return section(
    "As a link",
    "A small course fits in a link. It travels after the #, which no server is sent.",
    body,
  );
}
