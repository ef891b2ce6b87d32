import type { Pack, Suggestion } from "../../engine";
import { openIn } from "../../shell/files";
import { navigate } from "../../shell/router";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { plural } from "../../ui/format";
import type { Graded } from "./graded";
import { itemChoice } from "./item-choice";
import type { Watch } from "./job";
import { Learning } from "./learning";
import { afterWork } from "./progress";
import type { Context } from "./state";
import { loadStores } from "./stored-marks";
import { suggestionView } from "./suggestion";

/** Learns a pack from the marks, or from the label column. `usePack` grades the table against it. */
export function suggestView(
  graded: Graded,
  context: Context,
  usePack: (pack: Pack) => void,
): Child {
  const { table, signal } = context;
  const { label } = graded.setup.options;
  const [choice, result] = [h("div", { class: "row filters" }), h("div")];
  let running = new AbortController();
  signal.addEventListener("abort", () => running.abort());

  const actions = ({ pack, yaml }: Suggestion) => {
    if (!pack) return null;
    const file = new File([yaml], graded.named("suggested.yaml"), { type: "application/yaml" });
    const adopt = (then: () => void) => () => {
      table.adopted = pack;
      then();
    };
    return h(
      "div",
      { class: "row" },
      button(
        "Open in the editor",
        adopt(() => edit(file)),
        { class: "primary" },
      ),
      button("Download the pack", () => download(file.name, file, file.type)),
      button(
        "Grade this table with it",
        adopt(() => usePack(pack)),
      ),
    );
  };
  const work = async (watch: Watch, left: AbortSignal): Promise<Child> => {
    await graded.marking.group(watch);
    const items = await graded.marking.items();
    if (!items.includes(table.marking.item ?? "")) table.marking.item = undefined;
    if (!choice.hasChildNodes())
      fill(choice, itemChoice("Learn for one item", items, table.marking.item, keepTo));
    const suggestion = await learn(graded, context, watch, left);
    if (!suggestion) {
      const said = "No answer is marked yet. Label a sample first, or choose a label column.";
      announce(said);
      return notice("info", said);
    }
    announce(`Contracts are suggested for ${plural(suggestion.pack?.items?.length ?? 0, "item")}.`);
    return suggestionView(suggestion, actions(suggestion));
  };
  const keepTo = (item?: string) => {
    table.marking = { ...table.marking, item };
    running.abort();
    running = new AbortController();
    const left = running.signal;
    fill(
      result,
      afterWork(left, {
        doing: "Learning from the marks",
        failure: "No contract could be suggested.",
        again: "Suggest again",
        work: (watch) => work(watch, left),
      }),
    );
  };
  keepTo(table.marking.item);
  const source = label
    ? `your marks and, where there is none, the column “${label}”`
    : "your marks";
  return [
    h(
      "p",
      { class: "help" },
      `Short rules for each item, learnt from ${source}. They make an ordinary pack: read it and mend it before you trust it.`,
    ),
    choice,
    result,
  ];
}

/** While this view shows, it would take the pack itself. */
function edit(file: File): void {
  addEventListener("hashchange", () => openIn("pack", file), { once: true });
  navigate("edit");
}

/** Gives null if nothing is marked. It follows the run that is under way or done, if that is of the same marks. */
async function learn(graded: Graded, { table }: Context, watch: Watch, left: AbortSignal) {
  const { pack, options: o } = graded.setup;
  const { item } = table.marking;
  if (!o.label && (await graded.marking.tally({ item })).marked_groups === 0) return null;
  const columns = [o.sheet, o.label, o.words, o.answer_column, o.item_column, o.form, o.gold];
  const source = JSON.stringify([item, columns, loadStores()]);
  if (!table.learning?.isOf(source, pack)) {
    table.learning?.cancel();
    const labels = await graded.write("labels", { signal: watch.signal }, item);
    table.learning = new Learning(labels, source, pack);
  }
  const { learning } = table;
  learning.onProgress = watch.onProgress;
  watch.onProgress?.(learning.share);
  // Cancel stops it, and leaving the tab does not.
  watch.signal?.addEventListener("abort", () => left.aborted || learning.cancel());
  return learning.result;
}
