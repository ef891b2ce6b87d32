import { button, field } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { markdown } from "../../ui/markdown";
import { errorNotice } from "../../ui/problems";
import { embeddable } from "./image";
import { textArea, textInput } from "./inputs";

interface Options {
  /** Shows the text as it will look, once it has any Markdown in it. */
  preview?: boolean;
  help?: string;
}

/** A field for Markdown. In it an embedded image stands as `image:1`, in place of its pages of base64. */
export function markdownField(
  label: string,
  value: string | undefined,
  onText: (text: string) => void,
  { preview = false, help = "" }: Options = {},
): HTMLElement {
  const images: string[] = [];
  const short = (url: string) => `](image:${images.push(url)})`;
  const shown = value?.replace(/\]\((data:image\/[^\s()]+)\)/g, (_, url) => short(url));
  const full = () =>
    area.value.replace(/\]\(image:(\d+)\)/g, (typed, n) =>
      images[n - 1] ? `](${images[n - 1]})` : typed,
    );
  const looks = h("div", { class: "looks" });
  const drawPreview = () =>
    fill(looks, preview && /[*_`[#>]|\n/.test(area.value) && markdown(full()));
  const changed = () => {
    onText(full());
    drawPreview();
  };
  const area = textArea(shown, changed, { class: "serif", spellcheck: true });
  const asking = h("div");

  async function addImage(file: File): Promise<void> {
    try {
      const url = await embeddable(file);
      const insert = (description: string) => {
        const alt = description.replace(/[[\]\s]+/g, " ").trim();
        area.setRangeText(`![${alt}${short(url)}`, area.selectionEnd, area.selectionEnd, "end");
        close();
        changed();
      };
      fill(asking, altTextForm(url, insert, close));
      asking.querySelector("input")?.focus();
    } catch (error) {
      fill(asking, errorNotice(error));
    }
  }

  function close(): void {
    fill(asking);
    area.focus();
  }

  drawPreview();
  const picker = fileButton("Add an image", addImage, `Image for the ${label.toLowerCase()}`);
  picker.querySelector("input")?.setAttribute("accept", "image/*");
  picker.querySelector("button")?.classList.add("link");
  const syntax = `${help} Markdown works: *emphasis*, \`code\`, lists and links.`.trim();
  return h(
    "div",
    { class: "markdown-field stack tight" },
    field(label, area, syntax),
    picker,
    asking,
    looks,
  );
}

/** An image goes in only with its description. */
function altTextForm(url: string, insert: (alt: string) => void, cancel: () => void): HTMLElement {
  const submit = () => alt.reportValidity() && insert(alt.value);
  const alt = textInput("", () => {}, {
    required: true,
    pattern: ".*\\S.*",
    maxlength: 500,
    spellcheck: true,
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit();
    },
  });
  return h(
    "div",
    { class: "options stack tight" },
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
