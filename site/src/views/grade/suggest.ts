import { EngineFile, type Pack } from "../../engine";
import { openIn } from "../../shell/files";
import { navigate } from "../../shell/router";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { plural } from "../../ui/format";
import type { Graded } from "./graded";
import type { Watch } from "./job";
import { Activity } from "./progress";
import { type Suggestion, suggestionView } from "./suggestion";

/** Learns a pack from the marks, or from the label column. `usePack` grades the table against it. */
export function suggestView(
  graded: Graded,
  usePack: (pack: Pack) => void,
  signal: AbortSignal,
): Child {
  const { label } = graded.setup.options;
  const activity = new Activity(signal);
  const result = h("div", { class: "stack" });

  const actions = ({ pack, yaml }: Suggestion) => {
    const file = new File([yaml], graded.named("suggested.yaml"), { type: "application/yaml" });
    return (
      pack &&
      h(
        "div",
        { class: "row" },
        button("Open in the editor", () => edit(file), { class: "primary" }),
        button("Download the pack", () => download(file.name, file, file.type)),
        button("Grade this table with it", () => usePack(pack)),
      )
    );
  };
  const run = async () => {
    fill(result);
    const suggestion = await activity.run(
      "Learning from the marks",
      "No contract could be suggested.",
      (watch) => learn(graded, watch),
    );
    if (suggestion === undefined) {
      fill(result, h("div", {}, button("Suggest again", run)));
    } else if (suggestion === null) {
      const said = "No answer is marked yet. Label a sample first, or choose a label column.";
      fill(result, notice("info", said));
      announce(said);
    } else {
      fill(result, suggestionView(suggestion, actions(suggestion)));
      announce(
        `Contracts are suggested for ${plural(suggestion.pack?.items?.length ?? 0, "item")}.`,
      );
    }
  };
  run();
  const source = label
    ? `your marks and, where there is none, the column “${label}”`
    : "your marks";
  return [
    h(
      "p",
      { class: "help" },
      `Short rules for each item, learnt from ${source}. They make an ordinary pack: read it and mend it before you trust it.`,
    ),
    activity.element,
    result,
  ];
}

/** While this view shows, it would take the pack itself. */
function edit(file: File): void {
  addEventListener("hashchange", () => openIn("pack", file), { once: true });
  navigate("edit");
}

/** Gives null if nothing is marked. Learning cannot be stepped, so it gets a worker that can be thrown away. */
async function learn(graded: Graded, { signal }: Watch): Promise<Suggestion | null> {
  if (!graded.setup.options.label && !(await graded.marking.any())) return null;
  const file = new EngineFile(await graded.write("labels", { signal }));
  const learner = graded.engine.fork({ seconds: 3600 });
  const learnt = learner.call<Suggestion>("suggest", { file, label: "label" });
  signal?.addEventListener("abort", () => learner.stop());
  if (signal?.aborted) learner.stop();
  return learnt.finally(() => learner.stop());
}
