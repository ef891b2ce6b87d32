import type { Pack, Verdict } from "../../engine/types";
import { packKey } from "../../shell/open-pack";
import { forget, isRecord, load, save } from "../../ui/storage";
import type { Attempt } from "../question/widget";

export interface ItemRecord extends Attempt {
  verdict?: Verdict;
  tries?: number;
  revealed?: boolean;
}

export interface StepRecord extends Attempt {
  done?: boolean;
  /** The verdict predicted for each example, by its place in the item. */
  predictions?: (Verdict | null)[];
}

interface Records {
  items: ItemRecord;
  steps: StepRecord;
}

/** Lists, not objects by id, since an id may be any text at all. */
type Stored = { format: 1 } & { [K in keyof Records]: (Records[K] & { id: string })[] };

/** A learner's work on one pack. Each change starts from what is stored, so two tabs lose nothing. */
export class Progress {
  readonly #key: string;

  constructor(pack: Pack) {
    this.#key = `progress:${packKey(pack)}`;
  }

  all<K extends keyof Records>(kind: K): Map<string, Records[K]> {
    const records: (Records[K] & { id: string })[] = this.#read()[kind] as never;
    return new Map(records.map((record) => [record.id, record]));
  }

  get<K extends keyof Records>(kind: K, id: string): Records[K] {
    return this.all(kind).get(id) ?? {};
  }

  update<K extends keyof Records>(kind: K, id: string, change: Records[K]): void {
    const records = this.all(kind);
    records.set(id, { ...records.get(id), ...change, id });
    save(this.#key, { ...this.#read(), [kind]: [...records.values()] });
  }

  reset(kind: keyof Records): void {
    const kept = { ...this.#read(), [kind]: [] };
    if (kept.items.length + kept.steps.length > 0) save(this.#key, kept);
    else forget(this.#key);
  }

  #read(): Stored {
    return load<Stored>(this.#key, isStored) ?? { format: 1, items: [], steps: [] };
  }
}

function isStored(value: unknown): boolean {
  const isList = (list: unknown) => Array.isArray(list) && list.every(isAttempt);
  return isRecord(value) && value.format === 1 && isList(value.items) && isList(value.steps);
}

function isAttempt(record: unknown): boolean {
  if (!isRecord(record)) return false;
  const { id, text = "", answer = "" } = record;
  return [id, text, answer].every((field) => typeof field === "string");
}
