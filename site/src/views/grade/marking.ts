import type { AnswerGroup, AnswerMark, EngineFile, MarkingView, MarkTally } from "../../engine";
import { type Call, finish, type Job, type Watch } from "./job";
import { addMarks, loadStores, replaceStore, setAtRisk } from "./stored-marks";

/** A larger table is looked through for the marks of other tables only when the user starts to mark. */
const mostSearchedUnasked = 100_000;

/** Keeps a job's groups and the stored marks in step. */
export class Marking {
  /** Hears of the counts each time that they are fetched. */
  onTally?: (tally: MarkTally) => void;
  readonly #job: Job;
  readonly #table: string;
  #grouped = false;

  /** A table that may have marks is grouped at once, so that its counts, lists and downloads show them. */
  static async of(job: Job, answers: number, watch: Watch): Promise<Marking> {
    const table = await job.call("marks.key", {});
    const marking = new Marking(job, table);
    const mayFit = loadStores().some(
      (store) =>
        store.marks.some(({ label }) => label) &&
        (store.table === table || answers <= mostSearchedUnasked),
    );
    if (mayFit) await marking.group(watch);
    return marking;
  }

  private constructor(job: Job, table: string) {
    this.#job = job;
    this.#table = table;
  }

  get grouped(): boolean {
    return this.#grouped;
  }

  /** Groups the answers, if that is yet to do, and puts the stored marks on them. */
  async group(watch: Watch): Promise<void> {
    await this.#build(this.#job.call, watch);
    if (!this.#grouped) this.#job.onRestore((call) => this.#build(call));
    this.#grouped = true;
  }

  async #build(call: Call, watch?: Watch): Promise<void> {
    await finish(() => call("groups.step", {}), watch);
    for (const store of await call("marks.restore", { stores: loadStores() })) replaceStore(store);
  }

  async tally(view: MarkingView): Promise<MarkTally> {
    const tally = await this.#job.call("marks.tally", { view });
    this.onTally?.(tally);
    return tally;
  }

  groups(view: MarkingView, from: number, count: number): Promise<AnswerGroup[]> {
    return this.#job.call("groups.list", { view, from, count });
  }

  /** The questions that a view can keep to, unless they are too many for a menu. */
  items(): Promise<string[]> {
    return this.#job.call("groups.items", { most: 2000 });
  }

  /** The place of the next group without a mark, or -1. */
  unmarked(view: MarkingView, from: number): Promise<number> {
    return this.#job.call("groups.unmarked", { view, from });
  }

  async set(view: MarkingView, { first }: AnswerGroup, label: AnswerMark["label"]): Promise<void> {
    addMarks(this.#table, [await this.#job.call("marks.set", { view, index: first.index, label })]);
  }

  /** Says that the user has the marks in a file, so that leaving the page loses none. */
  downloaded(): void {
    setAtRisk(this.#table, false);
  }

  /** Takes the marks of a file, over any that are on the same answers. */
  async import(file: EngineFile): Promise<{ read: number; unmatched: number }> {
    const marks = await this.#job.call("marks.read", { file });
    const unmatched = await this.#job.call("marks.apply", { marks });
    addMarks(this.#table, marks);
    return { read: marks.length, unmatched };
  }
}
