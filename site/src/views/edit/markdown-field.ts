import { button, field } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { markdown } from "../../ui/markdown";
import { errorNotice } from "../../ui/problems";
import { embeddable } from "./image";
import { imageNames, onEnter, textArea, textInput } from "./inputs";

interface Options {
  /** Shows the text as it will look, once it has any Markdown in it. */
  preview?: boolean;
  help?: string;
}

/** A field for Markdown, with a button for images. */
export function markdownField(
  label: string,
  value: string | undefined,
  onText: (text: string) => void,
  { preview = false, help = "" }: Options = {},
) {
  const images = imageNames();
  const full = () => images.full(area.value);
  const looks = h("div", { class: "looks" });
  const drawPreview = () =>
    fill(looks, preview && /[*_`[#>$|\\]|\n/.test(area.value) && markdown(full()));
  const changed = () => {
    onText(full());
    drawPreview();
  };
  const area = textArea(images.short(value), changed, { class: "serif", spellcheck: true });
  const asking = h("div");

  async function addImage(file: File): Promise<void> {
    try {
      const url = await embeddable(file);
      const insert = (description: string) => {
        const alt = description.replace(/[[\]\s]+/g, " ").trim();
        close();
        insertText(`![${alt}${images.name(url)}`);
      };
      fill(asking, altTextForm(url, insert, close));
      asking.querySelector("input")?.focus();
    } catch (error) {
      fill(asking, errorNotice(error));
    }
  }

  function insertText(text: string): void {
    area.setRangeText(text, area.selectionEnd, area.selectionEnd, "end");
    area.focus();
    changed();
  }

  function close(): void {
    fill(asking);
    area.focus();
  }

  drawPreview();
  const picker = fileButton("Add an image", addImage, `Image for the ${label.toLowerCase()}`);
  picker.querySelector("input")?.setAttribute("accept", "image/*");
  picker.querySelector("button")?.classList.add("link");
  const syntax = `${help} Markdown works: *emphasis*, \`code\`, $x^2$, lists and tables.`.trim();
  const element = h(
    "div",
    { class: "markdown-field stack tight" },
    field(label, area, syntax),
    picker,
    asking,
    looks,
  );
  return {
    element,
    insert: insertText,
    /** Takes a text that was changed elsewhere. */
    show(text: string): void {
      area.value = images.short(text);
    },
  };
}

/** An image goes in only with its description. */
function altTextForm(url: string, insert: (alt: string) => void, cancel: () => void): HTMLElement {
  const submit = () => alt.reportValidity() && insert(alt.value);
  const alt = textInput("", () => {}, {
    required: true,
    pattern: ".*\\S.*",
    maxlength: 500,
    spellcheck: true,
    onkeydown: onEnter(submit),
  });
  return h(
    "div",
    { class: "inset stack tight" },
    h("img", { src: url, alt: "The image that you chose" }),
    field("Alt text", alt, "Say what the image shows, for those who cannot see it."),
    h(
      "div",
      { class: "row" },
      button("Insert", submit, { class: "small" }),
      button("Cancel", cancel, { class: "small quiet" }),
    ),
  );
}
