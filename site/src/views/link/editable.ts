import { engine } from "../../engine";
import { openIn } from "../../shell/files";
import { button } from "../../ui/controls";
import { linkView } from ".";

/** A link in the full page, whose engine checks the pack, and whose editor can take a copy. */
export const editableLinkView = linkView(
  (text) => engine.call("pack.read", { file: { name: "", text } }),
  (pack) => {
    const edit = () => openIn("pack", new File([JSON.stringify(pack)], "link.json"));
    return button("Edit a copy", edit, { class: "link" });
  },
);
