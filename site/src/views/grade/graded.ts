import { type Engine, EngineFile } from "../../engine";
import { announce } from "../../ui/announce";
import { download } from "../../ui/download";
import { type Format, Job, type Setup, type Watch } from "./job";
import { Marking } from "./marking";
import type { Activity } from "./progress";
import type { Summary } from "./types";

const endings: Record<Format, string> = {
  csv: "graded.csv",
  json: "graded.json",
  report: "report.html",
  marks: "marks.csv",
  labels: "labels.csv",
};

/** A table that has been graded, with its marks. */
export class Graded {
  /** The results are freed when the watch's signal aborts. */
  static async from(engine: Engine, setup: Setup, watch: Watch): Promise<Graded> {
    const job = new Job(engine, setup, watch);
    watch.signal?.addEventListener("abort", () => job.close());
    const summary = await job.summary();
    return new Graded(engine, setup, job, summary, await Marking.of(job, watch));
  }

  private constructor(
    readonly engine: Engine,
    readonly setup: Setup,
    readonly job: Job,
    readonly summary: Summary,
    readonly marking: Marking,
  ) {}

  /** A file's name that starts like the table's own. */
  named(ending: string): string {
    return `${this.setup.file.name.replace(/\.\w+$/, "")}-${ending}`;
  }

  async write(format: Format, watch: Watch): Promise<File> {
    const blob = await this.job.write(format, watch);
    return new File([blob], this.named(endings[format]), { type: blob.type });
  }

  async download(format: Format, activity: Activity): Promise<void> {
    const file = await activity.run("Writing the file", "The file could not be written.", (watch) =>
      this.write(format, watch),
    );
    if (!file) return;
    download(file.name, file, file.type);
    announce(`${file.name} is ready.`);
  }

  /** Lends another file to the table's worker for one piece of work. */
  withFile<T>(file: File, work: (held: EngineFile) => Promise<T>): Promise<T> {
    const held = new EngineFile(file);
    return work(held).finally(() => this.engine.release(held));
  }
}
