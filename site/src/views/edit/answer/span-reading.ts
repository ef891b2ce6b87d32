import { type EditorReading, engine, latest } from "../../../engine";
import { button } from "../../../ui/controls";
import { type Child, fill, h, uniqueId } from "../../../ui/dom";
import { tex } from "../../../ui/markdown-math";
import { isBlank, type SpanModel, spanOf } from "./span-model";

/** Says under a span's box how the engine reads it, or where it cannot. `split` takes it as alternatives. */
export function spanReading(input: HTMLInputElement, split: (alternatives: string[]) => void) {
  const element = h("div", { class: "span-reading help", id: uniqueId() });
  const newest = latest();
  input.setAttribute("aria-describedby", element.id);

  function drawn(
    typed: string,
    { text, tex: source, problem, alternatives }: EditorReading,
  ): Child {
    if (problem) {
      const said = `${problem.text}${problem.hint ? ` (${problem.hint})` : ""}`;
      return [placeIn(typed, problem.column), h("p", { class: "unreadable" }, said)];
    }
    if (alternatives) {
      const mend = button("Accept any of them", () => split(alternatives), { class: "link" });
      return h("p", { class: "doubt" }, "The bar is read as a character to type. ", mend);
    }
    return (
      text && h("p", {}, "Read as ", h("span", { class: "read" }, (source && tex(source)) || text))
    );
  }

  async function read(span: SpanModel, lang: string | undefined): Promise<void> {
    const plain = isBlank(span) || (span.kind === "any" && !span.text.includes("|"));
    const reading = await newest<EditorReading>(
      plain ? Promise.resolve({}) : engine.call("editor.readSpan", { span: spanOf(span), lang }),
    );
    input.setAttribute("aria-invalid", String(Boolean(reading.problem)));
    fill(element, drawn(span.text, reading));
  }

  // The review of the whole question reports an engine that has stopped.
  return {
    element,
    read: (span: SpanModel, lang?: string) => read(span, lang).catch(() => fill(element)),
  };
}

/** The text with the character at a column marked, or a gap after its end. */
function placeIn(text: string, column = 0): Child {
  if (column === 0) return null;
  const characters = [...text];
  const [before, after] = [characters.slice(0, column - 1), characters.slice(column)];
  const at = h("mark", {}, characters[column - 1] ?? "\u00a0");
  return h("p", {}, h("code", {}, before.join(""), at, after.join("")));
}
