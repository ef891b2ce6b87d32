import { type Engine, type EngineFile, type Pack, Refused, wasCancelled } from "../../engine";
import { openPack, setOpenPack } from "../../shell/open-pack";
import { announce } from "../../ui/announce";
import { disclosure, notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { describePreview } from "../../widgets/table/preview";
import { spokenCounts } from "./counts";
import { Graded } from "./graded";
import { progressBar } from "./progress";
import { resultsView, type Tab } from "./results";
import {
  type Changes,
  type Choices,
  mainSettings,
  moreSettings,
  previewWithRoles,
  stillToChoose,
} from "./settings";
import type { Options } from "./types";

/** An open table with all that the user has chosen for it. It outlives the view. */
export interface OpenTable extends Choices {
  file: EngineFile;
  tab: Tab;
  /** The settings that the user made, as against those that were guessed. */
  picked: Options;
}

/** Reads a table's top, and guesses how it is meant to be graded. */
export async function plan(
  engine: Engine,
  file: EngineFile,
  pack: Pack,
  sheet?: string,
): Promise<OpenTable> {
  const guess = await engine.call<Omit<Choices, "pack">>("grading.plan", { file, pack, sheet });
  return { ...guess, file, pack, goldColumn: guess.options.gold, tab: "answers", picked: {} };
}

/** An open table's settings and results. Each change of a setting grades it again. */
export class TablePanel {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #table: OpenTable;
  readonly #preview = h("div");
  readonly #main = h("div", { class: "settings" });
  readonly #more = h("div", { class: "stack" });
  readonly #kind = h("span", { class: "help" });
  readonly #results = h("section", {
    class: "stack graded",
    "aria-label": "Results",
    tabindex: -1,
  });
  #grading = new AbortController();
  #shape: unknown[] = [];

  constructor(engine: Engine, table: OpenTable, actions: Child) {
    this.#engine = engine;
    this.#table = table;
    const title = h(
      "div",
      { class: "row" },
      h("h2", { dir: "auto", tabindex: -1 }, table.file.name),
      this.#kind,
    );
    const setup = h(
      "section",
      { class: "card stack", "aria-label": "The table" },
      h("div", { class: "row spread" }, title, actions),
      this.#preview,
      this.#main,
      disclosure("More settings", this.#more),
    );
    this.element = h("div", { class: "stack loose desk" }, setup, this.#results);
    if (table.pack !== openPack() && table.options.gold === undefined) this.usePack(openPack());
    else this.#changed();
  }

  close(): void {
    this.#grading.abort();
  }

  /** Grades against a pack, with a new guess at the columns that the user has not picked. */
  usePack(pack: Pack): void {
    const table = this.#table;
    table.goldColumn = table.options.gold || table.goldColumn;
    setOpenPack(pack);
    this.#replan(pack, table.options.sheet, ({ gold: _, ...guess }) => {
      const { answer_column, item_column, label, id_column } = { ...guess, ...table.picked };
      return guess.form ? guess : { ...guess, answer_column, item_column, label, id_column };
    });
  }

  readonly #changes: Changes = {
    options: (change) => {
      Object.assign(this.#table.options, change);
      this.#table.picked = withoutUnset({ ...this.#table.picked, ...change });
      this.#changed();
    },
    pack: (pack) => this.usePack(pack),
    sheet: (name) => {
      this.#table.picked = {};
      this.#replan(this.#table.pack, name, (guess) => guess);
    },
  };

  #replan(pack: Pack, sheet: string | undefined, settle: (guess: Options) => Options): void {
    this.#work("Reading the table", async (signal) => {
      const { preview, options } = await plan(this.#engine, this.#table.file, pack, sheet);
      if (signal.aborted) return;
      Object.assign(this.#table, { preview, pack, options: settle(options) });
      this.#changed();
    });
  }

  #changed(): void {
    this.#drawSettings();
    const { file, pack, options } = this.#table;
    const wanted = stillToChoose(this.#table);
    if (wanted) {
      this.close();
      this.#show(notice("info", wanted));
      announce(wanted);
      return;
    }
    const setup = {
      file,
      pack: options.gold ? undefined : pack,
      options: { ...options, allow_other_items: true },
    };
    this.#work("Grading", async (signal, onProgress) => {
      const graded = await Graded.from(this.#engine, setup, { signal, onProgress });
      if (signal.aborted) return;
      this.#show(resultsView(graded, { shown: this.#table, usePack: this.#changes.pack, signal }));
      announce(spokenCounts(graded.summary));
    });
  }

  /** The controls are made anew only when there are others to show, and the focus goes back by its label. */
  #drawSettings(): void {
    const table = this.#table;
    fill(this.#preview, previewWithRoles(table));
    const shape = [table.options, table.options.gold === undefined, !table.options.form];
    if (shape.every((part, i) => part === this.#shape[i])) return;
    this.#shape = shape;
    const controls = () => [...this.element.querySelectorAll<HTMLInputElement>("select, input")];
    const nameOf = (control?: HTMLInputElement) => control?.labels?.[0]?.textContent;
    const focused = nameOf(controls().find((control) => control === document.activeElement));
    this.#kind.textContent = describePreview(table.preview);
    fill(this.#main, mainSettings(table, this.#changes));
    fill(this.#more, moreSettings(table, this.#changes));
    if (focused)
      controls()
        .find((control) => nameOf(control) === focused)
        ?.focus();
  }

  async #work(
    doing: string,
    work: (signal: AbortSignal, onProgress?: (share: number) => void) => Promise<void>,
  ) {
    this.close();
    this.#grading = new AbortController();
    const { signal } = this.#grading;
    const again = h(
      "div",
      {},
      button("Grade again", () => this.#changed()),
    );
    const cancel = () => {
      this.close();
      this.#show(
        notice("info", "Grading was cancelled. The table and its settings are kept."),
        again,
      );
      announce("Grading was cancelled.");
    };
    const { element, watch } = progressBar(doing, cancel);
    this.#show(element);
    try {
      await work(signal, watch.onProgress);
    } catch (error) {
      if (!signal.aborted && !wasCancelled(error))
        this.#show(errorNotice(withoutFlags(error), "The table could not be graded."), again);
    }
  }

  #show(...content: Child[]): void {
    const hadFocus = this.#results.contains(document.activeElement);
    fill(this.#results, content);
    if (hadFocus) this.#results.focus({ preventScroll: true });
  }
}

function withoutUnset(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** The engine's hints name the command's flags, for which the page has controls. */
function withoutFlags(error: unknown): unknown {
  if (!(error instanceof Refused)) return error;
  const problems = error.problems.map((problem) => {
    const clauses = problem.hint
      ?.split(/; |(?<=\?) /)
      .filter((clause) => !/(^| )--\w/.test(clause));
    return { ...problem, hint: clauses?.join("; ") };
  });
  return new Refused({ ...error.refusal, problems });
}
