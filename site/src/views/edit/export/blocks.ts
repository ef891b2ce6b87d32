/** What the sections of the export pane are made of. */

import { announce } from "../../../ui/announce";
import { button, field } from "../../../ui/controls";
import { type Child, h } from "../../../ui/dom";
import { download } from "../../../ui/download";
import { textArea } from "../inputs";

export function handOut(name: string, data: BlobPart | BlobPart[], type: string): void {
  download(name, data, type);
  announce(`Downloaded ${name}.`);
}

export function section(title: string, about: string, ...body: Child[]): HTMLElement {
  const head = h(
    "div",
    { class: "stack tight" },
    h("h2", {}, title),
    h("p", { class: "muted" }, about),
  );
  return h("section", {}, head, h("div", { class: "stack" }, body));
}

/** Text that is there to be copied. */
export function copyable(label: string, action: string, rows = 4) {
  const area = textArea("", () => {}, {
    readonly: true,
    rows,
    dir: "ltr",
    class: "output",
    onfocus: () => area.select(),
  });
  const status = h("span", { class: "help", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(area.value);
      status.textContent = "Copied.";
    } catch {
      area.focus();
      status.textContent =
        "This browser does not let the page copy. The text is selected: copy it yourself.";
    }
  };
  return {
    element: [field(label, area), h("div", { class: "row" }, button(action, copy), status)],
    show(text: string): void {
      area.value = text;
      status.textContent = "";
    },
  };
}
