import { type Engine, type GradingOptions, type Pack, Refused, wasCancelled } from "../../engine";
import { openPack, setOpenPack } from "../../shell/open-pack";
import { announce } from "../../ui/announce";
import { disclosure, notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { revealMends } from "../../widgets/agreement/reveal";
import { progressBar } from "../../widgets/progress";
import { describePreview } from "../../widgets/table/preview";
import { namingControls } from "./controls";
import { spokenCounts } from "./counts";
import { Graded } from "./graded";
import type { Watch } from "./job";
import { askForContracts, isUnrelatedPack } from "./no-contracts";
import { whileReading } from "./reading";
import { resultsView } from "./results";
import { mainSettings, moreSettings, previewWithRoles, stillToChoose } from "./settings";
import { type Changes, type OpenTable, plan, setupOf, titleOf, underPicks } from "./state";

interface Around {
  /** The buttons beside the table's name. */
  actions: Child;
  openFiles(files: File[]): unknown;
}

/** An open table's settings and results. Each change of a setting grades it again. */
export class TablePanel {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #table: OpenTable;
  readonly #changes: Changes;
  readonly #preview = h("div", { class: "names" });
  readonly #main = h("div", { class: "settings" });
  readonly #more = h("div", { class: "stack" });
  readonly #kind = h("span", { class: "help names" });
  readonly #results = h("section", {
    class: "stack graded",
    "aria-label": "Results",
    tabindex: -1,
  });
  #grading = new AbortController();
  #shape: unknown[] = [];

  constructor(engine: Engine, table: OpenTable, { actions, openFiles }: Around) {
    this.#engine = engine;
    this.#table = table;
    this.#changes = {
      options: (change) => {
        Object.assign(table.options, change);
        Object.assign(table.picked, change);
        this.#changed();
      },
      pack: (pack) => {
        table.packChosen = true;
        this.usePack(pack);
      },
      sheet: (name) => {
        Object.assign(table, { picked: {}, paired: new Map(), isForm: undefined });
        this.#replan(table.pack, name, (guess) => guess);
      },
      files: openFiles,
      hideNames: (hidden) => {
        table.hideNames = hidden;
        this.element.classList.toggle("names-hidden", hidden);
      },
    };
    const title = h(
      "div",
      { class: "row" },
      h("h2", { dir: "auto", tabindex: -1 }, titleOf(table.files)),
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
    this.#changes.hideNames(Boolean(table.hideNames));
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
    this.#replan(pack, table.options.sheet, (guess) => underPicks(table, guess));
  }

  #replan(pack: Pack, sheet?: string, settle = (guess: GradingOptions) => guess): void {
    const [engine, table] = [this.#engine, this.#table];
    this.#work("Reading the table", async (watch) => {
      const { preview, previewed, options } = await whileReading(engine, table.files, watch, () =>
        plan(engine, table.files, pack, sheet),
      );
      if (watch.signal.aborted) return;
      Object.assign(table, { preview, previewed, pack });
      table.options = settle(options);
      this.#changed();
    });
  }

  #changed(): void {
    const [engine, table, changes] = [this.#engine, this.#table, this.#changes];
    this.#drawSettings();
    const wanted = stillToChoose(table);
    if (wanted) {
      this.close();
      this.#show(notice("info", wanted));
      announce(wanted);
      return;
    }
    this.#work("Grading", async (watch) => {
      const { signal } = watch;
      const graded = await Graded.from(engine, setupOf(table), watch).catch((error) => {
        if (!(error instanceof Refused && error.problems.some(isUnrelatedPack))) throw error;
      });
      if (signal.aborted) return;
      const context = { engine, table, changes, signal };
      if (!graded || graded.summary.advice?.some(isUnrelatedPack))
        return this.#show(askForContracts(context));
      this.#show(resultsView(graded, context));
      announce(spokenCounts(graded.summary));
    });
  }

  /** The controls are made anew only when there are others to show, and the focus goes back by its label. */
  #drawSettings(): void {
    const table = this.#table;
    const { gold, gold_as, marks_only, form } = table.options;
    fill(this.#preview, previewWithRoles(table));
    const shape = [table.options, gold === undefined, gold_as, marks_only, !form];
    if (shape.every((part, i) => part === this.#shape[i])) return;
    this.#shape = shape;
    const controls = () => [...this.element.querySelectorAll<HTMLInputElement>("select, input")];
    const nameOf = (control?: HTMLInputElement) => control?.labels?.[0]?.textContent;
    const focused = nameOf(controls().find((control) => control === document.activeElement));
    const which = table.previewed === titleOf(table.files) ? "" : `${table.previewed}: `;
    this.#kind.textContent = which + describePreview(table.preview);
    fill(this.#main, mainSettings(table, this.#changes));
    fill(this.#more, moreSettings(table, this.#changes));
    if (focused)
      controls()
        .find((control) => nameOf(control) === focused)
        ?.focus();
  }

  async #work(doing: string, work: (watch: Watch & { signal: AbortSignal }) => Promise<void>) {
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
    const { element, show } = progressBar(doing, cancel);
    // The page keeps its length, and so the user's place, while the table is graded again.
    this.#results.style.minHeight = `max(60vh, ${innerHeight - this.#results.getBoundingClientRect().top}px)`;
    this.#show(element);
    try {
      await work({ signal, onProgress: show });
    } catch (error) {
      if (signal.aborted || wasCancelled(error)) return;
      this.#show(errorNotice(namingControls(error), "The table could not be graded."), again);
      revealMends(this.element, error);
    }
  }

  #show(...content: Child[]): void {
    const hadFocus = this.#results.contains(document.activeElement);
    fill(this.#results, content);
    if (hadFocus) this.#results.focus({ preventScroll: true });
  }
}
