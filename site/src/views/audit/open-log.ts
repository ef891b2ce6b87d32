/** One open run: its groups, its figures, and all that can be done with it. */

import { engine, type GroupAudit, Refused, type RunGroup, wasCancelled } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { Pane } from "../../ui/pane";
import { errorNotice } from "../../ui/problems";
import { revealMends } from "../../widgets/agreement/reveal";
import { bucketCounts } from "../../widgets/runs/buckets";
import { passKPlot } from "../../widgets/runs/passk";
import { fraction, ratePath, share } from "../../widgets/runs/path";
import { attemptsExplorer } from "./attempts";
import { Comparer, type Rivalry } from "./compare";
import { declaringForm, passMarkForm, readingForm } from "./forms";
import { groupTable, subtaskTable } from "./groups";
import { Regrader } from "./regrade";
import { downloads, nameOf, type ReadOptions, type Run, readGroups, type Source } from "./source";
import { noteList, rates, section, shape } from "./summary";

export interface Opened extends Rivalry {
  run: Run;
}

/** The formats that `readingForm` has anything to offer. */
const adjustable = ["plain table", "run table"];

export class LogPanel {
  readonly element: HTMLElement;
  readonly #engine = engine.fork();
  readonly #opened: Opened;
  readonly #open: (other?: Opened) => void;
  readonly #shape = h("p", { class: "help", dir: "auto" });
  readonly #status = h("div");
  readonly #groupPlace = h("div");
  readonly #top = h("div", { class: "stack" });
  readonly #forms: Record<"declaring" | "passMark" | "reading", HTMLDetailsElement>;
  readonly #body: Pane;
  #groups: RunGroup[] = [];
  #comparer?: Comparer;
  /** Aborts when what is shown, or on its way, no longer answers the choices. */
  #showing = new AbortController();

  /** `open` puts another run in this one's place, or none. */
  constructor(opened: Opened, open: (other?: Opened) => void, signal: AbortSignal) {
    const { run } = opened;
    const reread = (changed: ReadOptions) => {
      run.options = { ...run.options, ...changed };
      this.#read();
    };
    this.#opened = opened;
    this.#open = open;
    this.#forms = {
      declaring: declaringForm(this.#engine, run, () => this.#show()),
      passMark: passMarkForm(run.options, reread),
      reading: readingForm(run.options, reread),
    };
    this.#forms.passMark.open = run.options.pass_at !== undefined;
    this.#body = new Pane(signal, "This file cannot be audited.");
    this.#body.element.classList.add("loose");
    signal.addEventListener("abort", () => {
      this.#showing.abort();
      this.#engine.stop();
    });
    this.element = h(
      "div",
      { class: "stack audit" },
      h(
        "div",
        { class: "audit-file" },
        h("div", {}, h("h2", { dir: "auto", tabindex: -1 }, nameOf(run)), this.#shape),
        button("Open another file", () => open(), { class: "small" }),
      ),
      this.#status,
      this.#groupPlace,
      this.#top,
      h("div", { class: "stack tight" }, Object.values(this.#forms)),
      this.#body.element,
    );
    this.#read();
  }

  get isRead(): boolean {
    return Boolean(this.#comparer);
  }

  /** Takes files as the second run, and goes there. */
  compareWith(files: File[]): void {
    this.#comparer?.take(files);
    goTo(this.#comparer?.element.closest("section"));
  }

  async #read(): Promise<void> {
    const { run } = this.#opened;
    const signal = this.#restart();
    for (const place of [this.#shape, this.#groupPlace, this.#top]) fill(place);
    for (const form of Object.values(this.#forms)) form.hidden = !form.open;
    this.#body.set(null);
    this.#comparer = undefined;
    try {
      this.#groups = await readGroups(this.#engine, run, this.#status, () => this.#open(), signal);
    } catch (error) {
      if (!signal.aborted && !wasCancelled(error)) this.#refuse(error);
      return;
    }
    if (signal.aborted) return;
    const pick = (group: RunGroup | undefined) => {
      run.group = group?.name;
      this.#show();
    };
    const picked = this.#groups.find((group) => group.name === run.group) ?? this.#groups[0];
    fill(this.#groupPlace, this.#groups.length > 1 && groupTable(this.#groups, picked, pick));
    pick(picked);
  }

  #refuse(error: unknown): void {
    const { reading } = this.#forms;
    reading.hidden = false;
    reading.open ||= error instanceof Refused && error.problems.some((p) => p.code === "no_column");
    revealMends(this.element, error);
    fill(this.#status, errorNotice(error, "This file cannot be audited."));
  }

  #restart(): AbortSignal {
    this.#showing.abort();
    this.#showing = new AbortController();
    return this.#showing.signal;
  }

  #show(): void {
    const source = { engine: this.#engine, log: { ...this.#opened.run }, signal: this.#restart() };
    this.#forms.declaring.hidden = false;
    const audit = () =>
      this.#engine.call("runs.audit", source.log).catch((error) => {
        if (!source.signal.aborted) fill(this.#top);
        throw error;
      });
    this.#body.show(audit, (a) => this.#draw(source, a));
  }

  #draw(source: Source, a: GroupAudit): Child {
    const { reading, passMark } = this.#forms;
    this.#shape.textContent = shape(a);
    reading.hidden = !adjustable.includes(a.format);
    passMark.open ||= a.notes.some((note) => note.code === "scale");
    passMark.hidden = !passMark.open && a.partial === 0;
    const group = this.#groups.find(({ name }) => name === a.name);
    const regrading = section("Regrade the answers", group && new Regrader(source, group).element);
    this.#comparer = new Comparer(source, this.#groups, this.#opened, (run) => this.#open({ run }));
    const comparing = section("Compare with another run", this.#comparer.element);
    const jump = (label: string, to: HTMLElement) =>
      button(label, () => goTo(to), { class: "small quiet" });
    fill(
      this.#top,
      rates(a),
      noteList(a.notes),
      subtaskTable(a),
      h(
        "div",
        { class: "row" },
        downloads(source, "audit", "Download the report", source.log),
        this.#groups.length > 1 &&
          downloads(source, "audit", "Report on every group", { ...source.log, group: "" }),
        jump("Go to regrading", regrading),
        jump("Go to comparing", comparing),
      ),
    );
    const rated = a.honest.rate !== null;
    announce(
      rated
        ? `The honest rate is ${share(a.honest.rate)}: ${fraction(a.honest)} declared attempts.`
        : `There is no honest rate, as ${a.honest.reason}.`,
    );
    return [
      section("Every declared attempt", bucketCounts(a.counts)),
      rated && [
        section(
          "From the headline to the honest rate",
          ratePath(a.path),
          a.path.length === 1 && unchanged(),
        ),
        section("Once, or every time?", passKPlot(a)),
      ],
      section("Tasks and attempts", attemptsExplorer(source, a)),
      regrading,
      comparing,
    ];
  }
}

function unchanged(): HTMLElement {
  const text =
    "Every declared attempt has a verdict and no pass has evidence against it, so the two are the same.";
  return h("p", { class: "muted" }, text);
}

/** Moves within the view, whose address belongs to the router. */
function goTo(target: Element | null | undefined): void {
  const heading = target?.querySelector("h2");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  target?.scrollIntoView();
}
