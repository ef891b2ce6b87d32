/** Grades a log's stored answers again, and shows each flip with its evidence. */

import type { Flip, RegradeFigures, RunGroup } from "../../engine";
import { EngineFile, type Operations, type Pack, type RegradeOptions } from "../../engine";
import { knownPacks } from "../../shell/open-pack";
import { announce } from "../../ui/announce";
import { notice, stats } from "../../ui/blocks";
import { button, field, type Option, segmented, select } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { fileButton } from "../../ui/drop-zone";
import { evidenceList, verdictBadge } from "../../ui/evidence";
import { count, plural } from "../../ui/format";
import { markedAnswer } from "../../ui/marks";
import { Pane } from "../../ui/pane";
import { errorNotice } from "../../ui/problems";
import { reveal } from "../../widgets/agreement/reveal";
import { extractField } from "../../widgets/extract-field";
import { progressBar } from "../../widgets/progress";
import { bucketCounts } from "../../widgets/runs/buckets";
import { fraction, share } from "../../widgets/runs/path";
import { facts } from "./attempts";
import { Pages } from "./pages";
import { downloads, type Source } from "./source";
import { noteList } from "./summary";

type Settings = Partial<RegradeOptions>;
type Request = Operations["runs.regrade"]["request"];

const kinds: Record<string, string> = { text: "Text", math: "Maths", choice: "Choices" };
const flipsAPage = 10;

export class Regrader {
  readonly element = h("div", { class: "stack" });
  readonly #source: Source;
  readonly #offers: RunGroup["regrade"];
  readonly #settings: Settings;
  readonly #fields = h("div", { class: "audit-fields" });
  readonly #status = h("div");
  readonly #start = button("Regrade", () => this.#run(), { class: "primary" });
  readonly #result: Pane;
  #packs = knownPacks().filter((pack) => pack.items?.length);
  /** Undefined for the log's own targets. */
  #pack?: Pack;
  #asked = false;

  constructor(source: Source, { regrade: offers }: RunGroup) {
    this.#source = source;
    this.#offers = offers;
    this.#settings = { tool_answer: offers.tool_answer };
    this.#result = new Pane(source.signal, "The answers could not be regraded.");
    if (!offers.has_answers && !offers.has_tool_answers) {
      fill(
        this.element,
        notice("info", "This file keeps no answer text, so there is nothing to regrade."),
      );
      return;
    }
    this.#drawFields();
    fill(
      this.element,
      h(
        "p",
        { class: "muted" },
        "Grade the stored answers again, and see each verdict that flips. ",
        "A pack’s item grades the task that has its id or its question.",
      ),
      this.#fields,
      h(
        "div",
        { class: "row" },
        this.#start,
        fileButton("Use a pack file", (file) => this.#openPack(file)),
      ),
      this.#status,
      this.#result.element,
    );
  }

  async #openPack(file: File): Promise<void> {
    const { engine } = this.#source;
    const held = new EngineFile(file);
    try {
      this.#pack = await engine.call("pack.read", { file: held });
      this.#packs = [this.#pack, ...this.#packs];
      this.#settings.extract = undefined;
      this.#drawFields();
      this.#run();
    } catch (error) {
      this.#result.set(errorNotice(error, "This pack cannot be read."));
    } finally {
      engine.release(held);
    }
  }

  #drawFields(): void {
    const settings = this.#settings;
    const change = (changed: Partial<Settings>) => {
      Object.assign(settings, changed);
      if (this.#asked) this.#run();
    };
    const texts: Option<string>[] = [
      ["whole", "The model’s answer"],
      ["tool", "What the tool extracted"],
    ];
    const text = select(texts, settings.tool_answer ? "tool" : "whole", (chosen) =>
      change({ tool_answer: chosen === "tool" }),
    );
    const match = select(["literal", "words", "loose"], settings.match || "words", (match) =>
      change({ match }),
    );
    const goldAs = select<string>(
      [["", "As the log suggests"], ...Object.entries(kinds)],
      settings.gold_as ?? "",
      (gold_as) => {
        change({ gold_as, match: undefined });
        redraw("gold_as");
      },
    );
    goldAs.dataset.option = "gold_as";
    const redraw = (option: string) => {
      this.#drawFields();
      reveal(this.#fields, option)?.focus();
    };
    const asText = (settings.gold_as || this.#offers.gold_as) === "text";
    const whole = this.#pack
      ? "As the pack says"
      : settings.gold_as === "text"
        ? "All of it"
        : "Its final answer";
    const forTargets = [
      extractField(
        "Part of the target",
        "As for the answer",
        settings.gold_extract,
        (gold_extract) => change({ gold_extract }),
      ),
      asText && field("Match", match),
    ];
    fill(
      this.#fields,
      this.#againstField(() => {
        change({});
        redraw("pack");
      }),
      !this.#pack && field("Read the targets as", goldAs),
      this.#offers.has_tool_answers && field("Text to grade", text),
      extractField("Part of the answer", whole, settings.extract, (extract) => change({ extract })),
      !this.#pack && forTargets,
    );
  }

  #againstField(changed: () => void): HTMLElement {
    const options: Option<string>[] = [
      [
        "-1",
        this.#offers.has_targets ? "The log’s own targets" : "The log’s targets (it has none)",
      ],
      ...this.#packs.map(
        (pack, i) => [`${i}`, `Pack: ${pack.title ?? pack.id ?? "untitled"}`] as const,
      ),
    ];
    const chosen = this.#pack ? this.#packs.indexOf(this.#pack) : -1;
    const choose = (value: string) => {
      this.#pack = this.#packs[Number(value)];
      changed();
    };
    const menu = select(options, `${chosen}`, choose);
    menu.dataset.option = "pack";
    return field("Grade against", menu);
  }

  #run(): void {
    this.#asked = true;
    const { extract, tool_answer } = this.#settings;
    const settings = this.#pack ? { extract, tool_answer } : { ...this.#settings };
    const request = { ...this.#source.log, pack: this.#pack, settings };
    this.#result.show(
      (signal) => this.#regrade(request, signal),
      (r) => {
        announce(`${flipped(r)}. The honest rate is now ${share(r.after.rate)}.`);
        return [
          h("h3", {}, flipped(r)),
          figures(r),
          noteList(r.notes),
          bucketCounts(r.counts),
          r.flipped > 0 && flipList(this.#source, request, r),
          downloads(this.#source, "regrade", "Download the regrading", request),
        ];
      },
    );
  }

  /** Goes step by step. The bar appears only if one step is not enough. */
  async #regrade(request: Request, signal: AbortSignal): Promise<RegradeFigures> {
    const { engine } = this.#source;
    const bar = progressBar("Regrading", () => {
      this.#asked = false;
      this.#result.set(notice("info", "Regrading was cancelled."));
      this.#start.focus();
      announce("Regrading was cancelled.");
    });
    signal.addEventListener("abort", () => bar.element.remove());
    for (;;) {
      const { share, done } = await engine.call("runs.regrade.step", request);
      signal.throwIfAborted();
      if (done) return engine.call("runs.regrade", request);
      if (!bar.element.isConnected) fill(this.#status, bar.element);
      bar.show(share);
    }
  }
}

function flipped(r: RegradeFigures): string {
  return `${count(r.flipped)} of ${plural(r.regraded, "regraded answer")} flipped`;
}

function figures(r: RegradeFigures): HTMLElement {
  return stats([
    { label: "False greens", value: count(r.false_greens), note: "recorded pass, now fail" },
    { label: "False reds", value: count(r.false_reds), note: "recorded fail, now pass" },
    {
      label: "As recorded",
      value: share(r.before.rate),
      note: r.before.reason ?? fraction(r.before),
    },
    { label: "Regraded", value: share(r.after.rate), note: r.after.reason ?? fraction(r.after) },
  ]);
}

function flipList(source: Source, request: Request, r: RegradeFigures): Child {
  const pages = new Pages("flips", flipsAPage, source.signal);
  const totals = { "": r.flipped, pass: r.false_greens, fail: r.false_reds };
  const show = (recorded: keyof typeof totals, speak = true) =>
    pages.show(async (stretch) => {
      const page = { ...request, recorded, ...stretch };
      const { flips } = await source.engine.call("runs.regrade", page);
      const entries = flips.map((flip) => flipEntry(flip, Boolean(r.of_tool)));
      return { total: totals[recorded], content: h("ul", { class: "attempt-list" }, entries) };
    }, speak);
  const ways: Option<keyof typeof totals>[] = [
    ["", "All flips"],
    ["pass", "False greens"],
    ["fail", "False reds"],
  ];
  show("", false);
  return [segmented("Flips to show", ways, "", show), pages.element];
}

function flipEntry(flip: Flip, ofTool: boolean): HTMLElement {
  const graded = (ofTool ? flip.tool_answer : flip.answer) ?? "";
  return h(
    "li",
    { class: "evidence" },
    h(
      "p",
      { class: "row" },
      h("span", {}, h("b", { dir: "auto" }, flip.task), `, attempt ${count(flip.attempt)}`),
      h("span", {}, "recorded ", verdictBadge(flip.recorded), " now ", verdictBadge(flip.verdict)),
    ),
    facts([
      ["Question", flip.question],
      ["Target", flip.targets?.join(" | ")],
      ["Tool’s answer", ofTool || flip.tool_answer === graded ? undefined : flip.tool_answer],
    ]),
    h("p", { class: "quoted" }, markedAnswer(graded, flip.evidence)),
    evidenceList(flip.evidence),
  );
}
