import { notice } from "../../ui/blocks";
import { button, field } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import type { Texts } from "../../ui/texts";
import { isUnchecked, type Progress } from "../../widgets/course/progress";
import { handIn } from "./hand-in";

/** The learner's name and the download of their answers, with other actions beside it. */
export function handInForm(progress: Progress, t: Texts, beside: Child): HTMLElement {
  const message = h("div");
  const name = h("input", {
    type: "text",
    autocomplete: "name",
    maxlength: 200,
    value: progress.learner,
    oninput: () => {
      progress.learner = name.value;
    },
  });
  const save = () => {
    const file = handIn(progress);
    if (!file) return fill(message, notice("error", t("nothing_answered")));
    download(file.name, file.text, "text/csv");
    const records = progress.all("items");
    const unchecked = progress.pack.items.flatMap(({ id }, i) =>
      isUnchecked(records.get(id)) ? t("question_n", { n: i + 1 }) : [],
    );
    const warning = t("unchecked_left_out", { questions: unchecked.join(", ") });
    fill(message, unchecked.length > 0 && notice("warning", h("p", { role: "alert" }, warning)));
  };
  return h(
    "div",
    { class: "hand-in stack" },
    field(t("your_name"), name, t("name_help")),
    h("div", { class: "row" }, button(t("download_answers"), save), beside),
    message,
  );
}
