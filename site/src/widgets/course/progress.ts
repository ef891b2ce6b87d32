import type { Pack, Verdict } from "../../engine/types";
import { packKey } from "../../shell/open-pack";
import { forget, isRecord, load, save } from "../../ui/storage";
import type { Attempt } from "../question/widget";

export interface ItemRecord extends Attempt {
  /** The verdict and the score of `answer`. */
  verdict?: Verdict;
  score?: number;
  tries?: number;
  /** The answers that were checked before `answer`, oldest first. */
  earlier?: string[];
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
type Stored = { format: 1; learner?: string } & {
  [K in keyof Records]: (Records[K] & { id: string })[];
};

/** How far a learner has come, by the answers that they last checked. */
export interface Summary {
  questions: number;
  answered: number;
  passed: number;
  steps: number;
  stepsDone: number;
  /** The mean score of all questions, from 0 to 1. */
  score: number;
  /** Whether every question has been answered and every step done. */
  complete: boolean;
}

/** What each snapshot leaves out. */
const dropped = {
  all: [],
  answers: ["earlier", "text"],
  verdicts: ["earlier", "text", "answer", "predictions"],
};

const changes = new EventTarget();

/** A learner's work on one pack. Each change starts from what is stored, so two tabs lose nothing. */
export class Progress {
  readonly #key: string;
  /** False once a change could not be stored, and so will not outlast this visit. */
  lasting = true;

  constructor(readonly pack: Pack) {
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
    this.#write({ ...this.#read(), [kind]: [...records.values()] });
  }

  /** Forgets the questions or the steps. The name goes with the answers, for whoever sits down next. */
  reset(kind: keyof Records): void {
    const name = kind === "items" && { learner: undefined };
    this.#write({ ...this.#read(), ...name, [kind]: [] });
  }

  /** The name that goes into the hand-in. */
  get learner(): string {
    return this.#read().learner ?? "";
  }

  set learner(learner: string) {
    this.#write({ ...this.#read(), learner });
  }

  summary(): Summary {
    const [items, steps] = [this.all("items"), this.all("steps")];
    const records = (this.pack.items ?? []).map(({ id }) => items.get(id) ?? {});
    const lesson = this.pack.lesson ?? [];
    const answered = records.filter(({ verdict }) => verdict).length;
    const stepsDone = lesson.filter(({ id }) => steps.get(id)?.done).length;
    const earned = records.reduce((sum, r) => sum + (r.score ?? Number(r.verdict === "pass")), 0);
    return {
      questions: records.length,
      answered,
      passed: records.filter(({ verdict }) => verdict === "pass").length,
      steps: lesson.length,
      stepsDone,
      score: earned / Math.max(records.length, 1),
      complete: answered === records.length && stepsDone === lesson.length,
    };
  }

  /** Calls back after each change that this page makes to the pack's progress. */
  watch(changed: () => void, signal?: AbortSignal): void {
    changes.addEventListener(this.#key, changed, { signal });
  }

  /** The progress as JSON for `restore`, in less detail where room is short. */
  snapshot(detail: keyof typeof dropped = "all"): string {
    const without: string[] = dropped[detail];
    return JSON.stringify(this.#read(), (key, kept) => (without.includes(key) ? undefined : kept));
  }

  /** Replaces the progress with a snapshot, or with none for "". What is no snapshot changes nothing. */
  restore(snapshot: string): boolean {
    try {
      const stored = snapshot === "" ? empty() : JSON.parse(snapshot);
      if (isStored(stored)) this.#write(stored);
      return isStored(stored);
    } catch {
      return false;
    }
  }

  #read(): Stored {
    return load<Stored>(this.#key, isStored) ?? empty();
  }

  #write(stored: Stored): void {
    if (stored.items.length + stored.steps.length === 0 && !stored.learner) forget(this.#key);
    else this.lasting = save(this.#key, stored);
    changes.dispatchEvent(new Event(this.#key));
  }
}

/** Whether the field holds something other than what was last checked. */
export function isUnchecked({ text, answer }: Attempt = {}): boolean {
  if (text === undefined) return false;
  return answer === undefined ? !/^(\s*|\[("",?)*\])$/.test(text) : text !== answer;
}

function empty(): Stored {
  return { format: 1, items: [], steps: [] };
}

const isText = (value: unknown) => typeof value === "string";

function isStored(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const isList = (list: unknown) => Array.isArray(list) && list.every(isAttempt);
  const { format, learner = "", items, steps } = value;
  return format === 1 && isText(learner) && isList(items) && isList(steps);
}

function isAttempt(record: unknown): boolean {
  if (!isRecord(record)) return false;
  const { id, text = "", answer = "", earlier = [] } = record;
  return Array.isArray(earlier) && [id, text, answer, ...earlier].every(isText);
}
