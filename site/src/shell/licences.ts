import { lateText } from "../engine/parts";
import { pageHead } from "../ui/blocks";
import { type Child, fill, h } from "../ui/dom";

export function licencesView(): Child {
  const text = h("pre");
  lateText("notices").then((notices) => fill(text, notices));
  return [pageHead("Licences"), text];
}
