import { button, field, verbatim } from "../../ui/controls";
import { h } from "../../ui/dom";

/** More text than this goes straight to the engine, since a text field would stall the page over it. */
const longestEditable = 200_000;

export function pastedFile(text: string): File {
  return new File([text], "pasted table", { type: "text/plain" });
}

/** A field to paste or type a table into. The text stays in it and in `kept`, whatever becomes of the file. */
export function pasteBox(
  action: string,
  onFile: (file: File) => unknown,
  placeholder = "",
  kept = { text: "" },
) {
  const take = () => (text.value.trim() ? onFile(pastedFile(text.value)) : text.focus());
  const text = h("textarea", {
    ...verbatim,
    class: "pasted-table",
    rows: 5,
    wrap: "off",
    placeholder,
    value: kept.text,
    oninput: () => Object.assign(kept, { text: text.value }),
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && take(),
    onpaste: (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= longestEditable) return;
      event.preventDefault();
      onFile(pastedFile(pasted));
    },
  });
  return h(
    "div",
    { class: "stack tight" },
    field(
      "Or paste a table",
      text,
      "Cells copied from a spreadsheet work, with their column names.",
    ),
    h("div", { class: "row" }, button(action, take)),
  );
}

/** Takes a table or a file that is pasted outside any field, until the signal aborts. */
export function watchPastes(onFile: (file: File) => unknown, signal: AbortSignal): void {
  const take = ({ target, clipboardData }: ClipboardEvent) => {
    if (target instanceof Element && target.closest("input[type=text], [type=search], textarea"))
      return;
    // A spreadsheet also offers a picture of its cells, so text comes first.
    const text = clipboardData?.getData("text/plain") ?? "";
    const file = text.trim().includes("\n") ? pastedFile(text) : clipboardData?.files[0];
    if (file) onFile(file);
  };
  document.addEventListener("paste", take, { signal });
}
