/** Sets the open run beside a second one: another file, or another group of the same log. */

import { EngineFile } from "../../engine";
import { announce } from "../../ui/announce";
import { button, field, select } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { dropZone } from "../../ui/drop-zone";
import { Pane } from "../../ui/pane";
import type { Comparison, Group } from "../../widgets/runs/types";
import { changeTable, conclusion, difference } from "./difference";
import { Pages } from "./pages";
import { downloads, type LogRequest, type Source } from "./source";

const changesAPage = 20;

export interface Rival {
  /** The second file, kept while the first run's group or total changes. */
  file?: EngineFile;
  /** A file to offer, where the first is the sample. */
  sample?: File;
}

export function comparer(source: Source, groups: Group[], rival: Rival): Child {
  const { engine, log, signal } = source;
  const pane = new Pane(signal, "The second run cannot be read.");
  const against = (file: EngineFile) => {
    if (rival.file && ![file, log.file].includes(rival.file)) engine.release(rival.file);
    rival.file = file;
    // Column names and a sheet belong to the first file, and may or may not fit the second.
    const { max_tasks, max_attempts } = log.options;
    const read = async (options: LogRequest["options"]) => {
      const second = { file, options, declare: log.declare };
      return { second, groups: await engine.call<Group[]>("runs.groups", second) };
    };
    pane.show(
      () => read(log.options).catch(() => read({ max_tasks, max_attempts })),
      ({ second, groups }) => comparison(source, second, groups),
    );
  };
  const open = (file: File) => against(new EngineFile(file));
  const { sample } = rival;
  if (rival.file) against(rival.file);
  return [
    dropZone({
      title: "Drop a second run here",
      help: "Tasks are paired by their ids. The two files may come from different tools.",
      onFile: open,
    }),
    (sample || groups.length > 1) &&
      h(
        "div",
        { class: "row" },
        sample && button("Compare with a second sample", () => open(sample)),
        groups.length > 1 &&
          button("Compare with another group of this log", () => against(log.file)),
      ),
    pane.element,
  ];
}

function comparison(source: Source, second: LogRequest, groups: Group[]): Child {
  const { engine, log: first, signal } = source;
  const pane = new Pane(signal, "The runs could not be compared.");
  const show = (group: string) => {
    const request = { first, second: { ...second, group } };
    const load = (stretch: object) =>
      engine.call<Comparison>("runs.compare", { ...request, ...stretch });
    pane.show(
      () => load({ count: changesAPage }),
      (c) => {
        const pages = new Pages("changed tasks", changesAPage, signal);
        pages.show(async (stretch) => {
          const { changed } = stretch.offset === 0 ? c : await load(stretch);
          return { total: c.better + c.worse, content: changeTable(changed) };
        });
        announce(conclusion(c));
        return [
          difference(c),
          c.better + c.worse > 0 && pages.element,
          downloads(source, "compare", "Download the comparison", () => request),
        ];
      },
    );
  };
  const names = groups.map((group) => group.name);
  const likeliest = names.find((name) => (name === first.group) !== (second.file === first.file));
  const start = likeliest ?? names[0] ?? "";
  show(start);
  return [
    names.length > 1 &&
      h(
        "div",
        { class: "audit-fields" },
        field("Group of the second run", select(names, start, show)),
      ),
    pane.element,
  ];
}
