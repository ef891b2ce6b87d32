/** One open log: its groups, its figures, and all that can be done with it. */

import { EngineFile, engine, wasCancelled } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { Pane } from "../../ui/pane";
import { errorNotice } from "../../ui/problems";
import { bucketCounts } from "../../widgets/runs/buckets";
import { passKPlot } from "../../widgets/runs/passk";
import { fraction, ratePath, share } from "../../widgets/runs/path";
import type { Audit, Group } from "../../widgets/runs/types";
import { attemptsExplorer } from "./attempts";
import { comparer, type Rival } from "./compare";
import { declaringForm, readingForm } from "./forms";
import { groupTable } from "./groups";
import { Regrader } from "./regrade";
import { downloads, type LogRequest, type Plan, type ReadOptions, type Source } from "./source";
import { noteList, rates, section, shape } from "./summary";

/** The formats that `readingForm` has anything to offer. */
const adjustable = ["plain table", "run table"];

export class LogPanel {
  readonly element: HTMLElement;
  readonly #engine = engine.fork();
  readonly #rival: Rival;
  readonly #log: LogRequest;
  readonly #shape = h("p", { class: "help", dir: "auto" });
  readonly #reading = readingForm({}, (options) => this.#read(options));
  readonly #refusal = h("div");
  readonly #groupPlace = h("div");
  readonly #top = h("div", { class: "stack" });
  readonly #declarationFault = h("div");
  readonly #declaring = declaringForm(this.#declarationFault, (plan) => this.#declare(plan));
  readonly #body: Pane;
  #groups: Group[] = [];
  #group?: Group;
  /** Aborts when what is shown, or on its way, no longer answers the choices. */
  #showing = new AbortController();

  constructor(file: File, secondSample: File | undefined, close: () => void, signal: AbortSignal) {
    this.#log = { file: new EngineFile(file), options: {} };
    this.#rival = { sample: secondSample };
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
        h("div", {}, h("h2", { dir: "auto", tabindex: -1 }, file.name), this.#shape),
        button("Open another file", close, { class: "small" }),
      ),
      this.#refusal,
      this.#groupPlace,
      this.#top,
      h("div", { class: "stack tight" }, this.#declaring, this.#reading),
      this.#body.element,
    );
    this.#read({});
  }

  async #read(options: ReadOptions): Promise<void> {
    const signal = this.#restart();
    Object.assign(this.#log, { options, group: undefined });
    for (const place of [this.#refusal, this.#groupPlace, this.#top]) fill(place);
    this.#shape.textContent = "Reading…";
    this.#declaring.hidden = true;
    this.#reading.hidden = !this.#reading.open;
    this.#body.set(null);
    try {
      this.#groups = await this.#engine.call<Group[]>("runs.groups", this.#log);
    } catch (error) {
      if (signal.aborted || wasCancelled(error)) return;
      this.#shape.textContent = "";
      this.#reading.hidden = false;
      this.#reading.open ||= /--(max|\w+-column)/.test(String(error));
      fill(this.#refusal, errorNotice(error, "This file cannot be audited."));
      return;
    }
    if (signal.aborted) return;
    const pick = (group: Group | undefined) => {
      this.#group = group;
      this.#log.group = group?.name;
      this.#show();
    };
    fill(this.#groupPlace, this.#groups.length > 1 && groupTable(this.#groups, pick));
    pick(this.#groups[0]);
  }

  /** A declaration that is refused leaves the figures as they were. */
  async #declare(declare: Plan): Promise<void> {
    try {
      await this.#engine.call("runs.grid", { ...this.#log, declare });
    } catch (error) {
      if (!wasCancelled(error)) fill(this.#declarationFault, errorNotice(error));
      return;
    }
    fill(this.#declarationFault);
    this.#log.declare = declare;
    this.#show();
  }

  #restart(): AbortSignal {
    this.#showing.abort();
    this.#showing = new AbortController();
    return this.#showing.signal;
  }

  #show(): void {
    const source = { engine: this.#engine, log: { ...this.#log }, signal: this.#restart() };
    this.#declaring.hidden = false;
    const audit = () =>
      this.#engine.call<Audit>("runs.audit", source.log).catch((error) => {
        if (!source.signal.aborted) fill(this.#top);
        throw error;
      });
    this.#body.show(audit, (a) => this.#draw(source, a));
  }

  #draw(source: Source, a: Audit): Child {
    this.#shape.textContent = shape(a);
    this.#reading.hidden = !adjustable.includes(a.format);
    const regrader = this.#group && new Regrader(source, this.#group);
    const regrading = section("Regrade the answers", regrader?.element);
    const comparing = section(
      "Compare with another run",
      comparer(source, this.#groups, this.#rival),
    );
    const everyGroup = { ...source.log, group: undefined };
    fill(
      this.#top,
      rates(a),
      noteList(a.notes),
      h(
        "div",
        { class: "row" },
        downloads(source, "audit", "Download the report", () => source.log),
        this.#groups.length > 1 &&
          downloads(source, "audit", "Report on every group", () => everyGroup),
        jump("Go to regrading", regrading),
        jump("Go to comparing", comparing),
      ),
    );
    announce(
      `The honest rate is ${share(a.honest.rate)}: ${fraction(a.honest)} declared attempts.`,
    );
    return [
      section("Every declared attempt", bucketCounts(a.counts)),
      section(
        "From the headline to the honest rate",
        ratePath(a.path),
        a.path.length === 1 && unchanged(),
      ),
      section("Once, or every time?", passKPlot(a)),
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

/** A link within the view. The address belongs to the router, so it is a button. */
function jump(label: string, target: HTMLElement): HTMLElement {
  const go = () => {
    const heading = target.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    target.scrollIntoView();
  };
  return button(label, go, { class: "small quiet" });
}
