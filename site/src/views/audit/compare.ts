/** Sets the open run beside a second one: other files, or another group of the same log. */

import { Refused, type RunGroup } from "../../engine";
import { announce } from "../../ui/announce";
import { button, field, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { dropZone } from "../../ui/drop-zone";
import { Pane } from "../../ui/pane";
import { changeTable, conclusion, difference } from "./difference";
import { declaringForm } from "./forms";
import { Pages } from "./pages";
import { downloads, nameOf, type Run, readGroups, runOf, type Source } from "./source";

const changesAPage = 20;

export interface Rivalry {
  /** The second run, with its own group and its own total. */
  second?: Run;
  /** A file to offer, where the first is the sample. */
  sample?: File;
}

export class Comparer {
  readonly element: HTMLElement;
  readonly #source: Source;
  readonly #rivalry: Rivalry;
  readonly #open: (run: Run) => void;
  readonly #head = h("div", { class: "row" });
  readonly #progress = h("div");
  readonly #pane: Pane;

  /** `open` puts another run in the place of the first. */
  constructor(source: Source, groups: RunGroup[], rivalry: Rivalry, open: (run: Run) => void) {
    this.#source = source;
    this.#rivalry = rivalry;
    this.#open = open;
    this.#pane = new Pane(source.signal, "The second run cannot be read.");
    const { sample, second } = rivalry;
    const sameLog = () => this.#against({ files: source.log.files, options: {} });
    this.element = h(
      "div",
      { class: "stack" },
      dropZone({
        title: "Drop a second run here",
        help: "Tasks are paired by their ids. The two runs may come from different tools.",
        onFiles: (files) => this.take(files),
      }),
      h(
        "div",
        { class: "row" },
        sample && button("Compare with a second sample", () => this.take([sample])),
        groups.length > 1 && button("Compare with another group of this log", sameLog),
      ),
      this.#head,
      this.#progress,
      this.#pane.element,
    );
    if (second) this.#against(second);
  }

  take(files: File[]): void {
    this.#against(runOf(files));
  }

  #against(second: Run): void {
    const { engine, log: first } = this.#source;
    const before = this.#rivalry.second;
    if (before && before !== second && before.files !== first.files) {
      for (const file of before.files) engine.release(file);
    }
    this.#rivalry.second = second;
    fill(this.#head, second.files !== first.files && this.#otherUses(second));
    const cancel = () => {
      this.#rivalry.second = undefined;
      this.#pane.set(null);
      fill(this.#head);
      engine.stop();
    };
    // Column names and a sheet belong to the first run, and may or may not fit the second.
    const { max_tasks, max_attempts, pass_at, words } = first.options;
    const read = async (signal: AbortSignal) => {
      const readWith = (options: Run["options"]) =>
        readGroups(engine, Object.assign(second, { options }), this.#progress, cancel, signal);
      try {
        return await readWith(first.options);
      } catch (error) {
        if (signal.aborted || !(error instanceof Refused)) throw error;
        return readWith({ max_tasks, max_attempts, pass_at, words });
      }
    };
    this.#pane.show(read, (groups) => comparison(this.#source, second, groups));
  }

  /** Files that were dropped beside the box may have been meant otherwise. */
  #otherUses(second: Run): Child {
    const { files, options } = this.#source.log;
    const join = () => this.#open({ files: [...files, ...second.files], options });
    return [
      h("span", {}, "The second run is ", h("b", { dir: "auto" }, nameOf(second)), "."),
      button("Audit it alone", () => this.#open(second), { class: "small" }),
      button("Add it to the first run", join, { class: "small" }),
    ];
  }
}

function comparison(source: Source, second: Run, groups: RunGroup[]): Child {
  const { engine, log: first, signal } = source;
  const pane = new Pane(signal, "The runs could not be compared.");
  const show = () => {
    const request = { first, second: { ...second } };
    const load = (stretch: { offset?: number; count: number }) =>
      engine.call("runs.compare", { ...request, ...stretch });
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
          downloads(source, "compare", "Download the comparison", request),
        ];
      },
    );
  };
  const pick = (group: string) => {
    second.group = group;
    show();
  };
  // Until the user picks one, the group follows the first run's.
  const names = groups.map((group) => group.name);
  const likeliest = names.find((name) => (name === first.group) !== (second.files === first.files));
  const start =
    (picked.has(second) && names.find((name) => name === second.group)) ||
    likeliest ||
    names[0] ||
    "";
  pick(start);
  const choose = (group: string) => {
    picked.add(second);
    pick(group);
  };
  return [
    names.length > 1 &&
      h(
        "div",
        { class: "audit-fields" },
        field("Group of the second run", select(names, start, choose)),
      ),
    declaringForm(engine, second, show, true),
    pane.element,
  ];
}

/** The second runs whose group was the user's own choice. */
const picked = new WeakSet<Run>();
