import {
  type Engine,
  type EngineFile,
  type GradingOptions,
  type Operations,
  type Pack,
  type Progress,
  type Source,
  Stopped,
  wasCancelled,
} from "../../engine";

export interface Setup {
  files: EngineFile<Source>[];
  pack?: Pack;
  options: GradingOptions;
}

/** Follows stepped work, and can stop it between two steps. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** Runs an operation on a job's results. */
export type Call = <Name extends keyof Operations>(
  operation: Name,
  request: Omit<Operations[Name]["request"], "job">,
) => Promise<Operations[Name]["reply"]>;

function callsOn(engine: Engine, job: number): Call {
  return (operation, request) =>
    engine.call(operation, { job, ...request } as Operations[typeof operation]["request"]);
}

export const fileTypes = {
  csv: "text/csv",
  json: "application/json",
  marks: "text/csv",
  labels: "text/csv",
  sample: "text/csv",
  gradebook: "text/csv",
  report: "text/html",
};

export type Format = keyof typeof fileTypes;

/** Repeats a stepped operation until it is done. */
export async function finish(step: () => Promise<Progress>, watch: Watch = {}): Promise<void> {
  for (let done = false; !done; ) {
    if (watch.signal?.aborted) throw new Stopped("cancelled");
    const progress = await step();
    watch.onProgress?.(progress.share);
    done = progress.done;
  }
}

/**
 * The grading of one table. Its results stay in the worker and come out by pages.
 * If the worker is lost, the table is graded again and the call that noticed goes through.
 */
export class Job {
  readonly #restorers: ((call: Call) => Promise<unknown>)[] = [];
  readonly #engine: Engine;
  readonly #setup: Setup;
  #handle: Promise<number>;
  #opened?: Promise<unknown>;
  #closed = false;

  constructor(engine: Engine, setup: Setup, watch: Watch = {}) {
    this.#engine = engine;
    this.#setup = setup;
    this.#handle = this.#grade(watch);
  }

  /** Puts back what was added to the results, after they have been made again. */
  onRestore(restore: (call: Call) => Promise<unknown>): void {
    this.#restorers.push(restore);
  }

  /** Resolves once the files are open, or that has failed. */
  async opened(): Promise<void> {
    await this.#opened;
  }

  call: Call = (operation, request) =>
    this.#withResults((job) => callsOn(this.#engine, job)(operation, request));

  /** Writes the results as a file, piece by piece. A file of marks can keep to one item. */
  write(format: Format, watch: Watch = {}, item?: string): Promise<Blob> {
    const engine = this.#engine;
    const type = fileTypes[format];
    return this.#withResults(async (grading) => {
      if (format === "report") {
        return new Blob([await engine.bytes("grading.report", { job: grading })], { type });
      }
      const job = await engine.call("grading.export", { job: grading, format, item });
      const pieces: Blob[] = [];
      await finish(async () => {
        const piece = await engine.bytes("export.next", { job });
        pieces.push(new Blob([piece]));
        return { share: await engine.call("export.progress", { job }), done: piece.length === 0 };
      }, watch).finally(() => engine.release(job));
      return new Blob(pieces, { type });
    });
  }

  /** Frees the results. The files stay loaded. */
  close(): void {
    this.#closed = true;
    this.#handle.then(
      (job) => this.#engine.release(job),
      () => {}, // A grading that failed holds nothing.
    );
  }

  async #grade(watch: Watch, retry = true): Promise<number> {
    const engine = this.#engine;
    const starting = engine.call("grading.start", this.#setup);
    this.#opened = starting.catch(() => {}); // Whoever waits for the results hears of it.
    const job = await starting;
    const call = callsOn(engine, job);
    try {
      await finish(() => call("grading.step", {}), watch);
      for (const restore of this.#restorers) await restore(call);
      return job;
    } catch (error) {
      if (retry && (await this.#wasLost(job, error))) return this.#grade(watch, false);
      engine.release(job);
      throw error;
    }
  }

  async #withResults<Out>(work: (job: number) => Promise<Out>): Promise<Out> {
    if (this.#closed) throw new Stopped("cancelled");
    const handle = this.#handle;
    const job = await handle;
    try {
      return await work(job);
    } catch (error) {
      if (this.#closed) throw new Stopped("cancelled");
      if (!(await this.#wasLost(job, error))) throw error;
      if (this.#handle === handle) this.#handle = this.#grade({});
      return work(await this.#handle);
    }
  }

  async #wasLost(job: number, error: unknown): Promise<boolean> {
    if (this.#closed || wasCancelled(error)) return false;
    return !(await this.#engine.call("grading.held", { job }));
  }
}
