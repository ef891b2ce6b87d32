import type { EngineFile } from "../../engine";
import type { Agreement } from "../../widgets/agreement/agreement";
import { type Call, finish, type Job, type Watch } from "./job";
import { addMarks, loadMarks, type Mark } from "./stored-marks";
import type { Answer, Label } from "./types";

/** The answers to one question that are the same after folding. */
export interface Group {
  first: Answer;
  count: number;
  pass: number;
  fail: number;
  spellings: string[];
  doubt?: string;
}

export interface Tally {
  groups: number;
  marked_groups: number;
  weighed: number;
  answers: number;
  marked_answers: number;
  agreement: Agreement | null;
}

/** Keeps a job's groups and the stored marks in step. */
export class Marking {
  /** False once a mark could not be written to the browser's storage. */
  lasting = true;
  readonly #job: Job;
  readonly #table: string;

  /** A table with marks is grouped at once, so that its lists and downloads show them. */
  static async of(job: Job, watch: Watch): Promise<Marking> {
    const marking = new Marking(job, await job.call<string>("marks.key"));
    if (marking.#hasStored()) await marking.group(watch);
    return marking;
  }

  private constructor(job: Job, table: string) {
    this.#job = job;
    this.#table = table;
  }

  /** Groups the answers, if that is yet to do, and puts the stored marks on them. */
  async group(watch: Watch): Promise<Tally> {
    await this.#build(this.#job.call, watch);
    this.#job.restore = (call) => this.#build(call);
    return this.tally();
  }

  async #build(call: Call, watch?: Watch): Promise<void> {
    await finish(() => call("groups.step"), watch);
    await call("marks.apply", { marks: loadMarks(this.#table) });
  }

  /** Whether some answer of the table has a mark. */
  async any(): Promise<boolean> {
    return this.#hasStored() && (await this.group({})).marked_groups > 0;
  }

  #hasStored(): boolean {
    return loadMarks(this.#table).some((mark) => mark.label);
  }

  tally(): Promise<Tally> {
    return this.#job.call("marks.tally");
  }

  groups(leastSure: boolean, from: number, count: number): Promise<Group[]> {
    return this.#job.call("groups.list", { least_sure: leastSure, from, count });
  }

  /** The place of the next group without a mark, or -1. */
  unmarked(leastSure: boolean, from: number): Promise<number> {
    return this.#job.call("groups.unmarked", { least_sure: leastSure, from });
  }

  async set({ first }: Group, label: Label): Promise<void> {
    const mark = await this.#job.call<Mark>("marks.set", { index: first.index, label });
    this.lasting = addMarks(this.#table, [mark]);
  }

  /** Takes the marks of a file, over any that are on the same answers. */
  async import(file: EngineFile): Promise<{ read: number; unmatched: number }> {
    const marks = await this.#job.call<Mark[]>("marks.read", { file });
    const unmatched = await this.#job.call<number>("marks.apply", { marks });
    this.lasting = addMarks(this.#table, marks);
    return { read: marks.length, unmatched };
  }
}
