import type { Pack, TextFile } from "../../engine";
import { ownKey, packKey } from "../../shell/open-pack";
import { courses, lessons } from "../../shell/page";
import { isRecord, load, save, watch } from "../../ui/storage";
import { scriptsAllowed } from "./consent";

/** What a learner has done in one lab, as it is stored. */
interface Entries {
  format: 1;
  /** Absent until the learner edits the starter. */
  scorer?: string;
  /** The learner's own scorer, from before the starter or the repair took its place. */
  earlier?: string;
  /** Which scorer the later steps were last set to. */
  chosen?: "yours" | "reference";
  /** The replay last chosen. */
  replay?: string;
  /** The held-out samples that were opened. */
  opened: string[];
  /** The gate's regressions that were played. */
  played: string[];
}

function isEntries(value: unknown): boolean {
  const isText = (v: unknown) => typeof v === "string";
  return (
    isRecord(value) &&
    value.format === 1 &&
    [value.scorer, value.earlier, value.chosen, value.replay].every(
      (v) => v === undefined || isText(v),
    ) &&
    [value.opened, value.played].every((list) => Array.isArray(list) && list.every(isText))
  );
}

/** A pack's lab, with the learner's work on it. */
export class Notebook {
  readonly starter: string;
  readonly reference: string;
  /** Whether the lab ties its inputs to items, whose contracts a probe needs. */
  readonly hasQuestions: boolean;
  readonly #key: string;
  readonly #own: boolean;

  constructor(readonly pack: Pack) {
    const lab: Record<string, unknown> = isRecord(pack.lab) ? pack.lab : {};
    this.starter = String(lab.starter ?? "");
    this.reference = String(lab.reference ?? "");
    this.hasQuestions = Boolean(lab.questions);
    this.#own = lessons.includes(pack) || courses.some((course) => course.pack === pack);
    // A pack from elsewhere may take the id of one of the page's own, whose scorer runs unasked.
    this.#key = this.#own ? `lab:${packKey(pack)}` : `opened-lab:${ownKey(pack)}`;
  }

  /** Read afresh each time, since another tab or frame may show another step. */
  get entries(): Entries {
    return load<Entries>(this.#key, isEntries) ?? { format: 1, opened: [], played: [] };
  }

  get scorer(): TextFile {
    return { name: "scorer.star", text: this.entries.scorer ?? this.starter };
  }

  get edited(): boolean {
    return this.scorer.text !== this.starter;
  }

  /** Whether scripts may run without a click that asks for it. */
  get mayRun(): boolean {
    return this.#own || scriptsAllowed(this.pack);
  }

  /** Keeps a change, and reports whether it will outlast this visit. */
  write(change: Partial<Entries>): boolean {
    return save(this.#key, { ...this.entries, ...change });
  }

  /** Keeps the scorer for "Bring back", if it is the learner's own, before another takes its place. */
  setAside(text: string): void {
    if (text !== this.starter && text !== this.reference) this.write({ earlier: text });
  }

  restart(): void {
    this.setAside(this.scorer.text);
    this.write({ scorer: undefined, chosen: undefined, replay: undefined, opened: [], played: [] });
  }

  /** Puts a name on a list, or takes it off. */
  mark(list: "opened" | "played", name: string, on: boolean): void {
    const others = this.entries[list].filter((other) => other !== name);
    this.write({ [list]: on ? [...others, name] : others });
  }

  /** Calls back when another tab or frame writes. */
  watch(changed: () => void, until: AbortSignal): void {
    watch(this.#key, changed, until);
  }
}
