import { latest } from "../../engine/latest";
import type { Question, Result } from "../../engine/types";
import { fill, h } from "../../ui/dom";
import { tex } from "../../ui/markdown-math";
import type { Texts } from "../../ui/texts";
import { spansOf } from "./spans";

/** Milliseconds of quiet before the typing is read. */
const pause = 120;

function asksForMaths(item: Question): boolean {
  return spansOf(item, "required").some((span) => span.math !== undefined);
}

/** The learner's own expression, typeset as they type. It says nothing of the verdict. */
export function reading(item: Question, grade: (answer: string) => Promise<Result>, t: Texts) {
  const parts = item.parts ?? [item];
  if (!parts.some(asksForMaths)) return null;
  const element = h("div", { class: "readings" });
  const newest = latest();
  let waiting: ReturnType<typeof setTimeout> | undefined;

  const line = ({ notes }: Result, i: number) => {
    const source = notes.find((note) => note.code === "read_as" && !note.spoiler)?.tex;
    const typeset = source && asksForMaths(parts[i] ?? {}) && tex(`\\displaystyle ${source}`);
    const label = [parts.length > 1 && `${t("part_n", { n: i + 1 })} · `, t("reads_as")];
    return typeset && h("p", { class: "reading" }, h("span", {}, label), " ", typeset);
  };
  const read = (answer: string) =>
    newest(grade(answer)).then(
      (result) => fill(element, (result.parts ?? [result]).map(line).filter(Boolean)),
      () => fill(element), // Check says what is wrong.
    );
  return {
    element,
    update(answer: string): void {
      clearTimeout(waiting);
      waiting = setTimeout(() => read(answer), pause);
    },
  };
}
