import { type ClassQuestion, type Engine, EngineFile, type GradingSummary } from "../../engine";
import { announce } from "../../ui/announce";
import { download } from "../../ui/download";
import { type Call, type Format, finish, Job, type Setup, type Watch } from "./job";
import { Marking } from "./marking";
import type { Activity } from "./progress";
import { whileReading } from "./reading";
import { titleOf } from "./state";

const endings: Record<Format, string> = {
  csv: "graded.csv",
  json: "graded.json",
  report: "report.html",
  marks: "marks.csv",
  labels: "labels.csv",
  sample: "marks.csv",
  gradebook: "gradebook.csv",
};

/** A table that has been graded, with its marks. */
export class Graded {
  /** The results are freed when the watch's signal aborts. */
  static async from(engine: Engine, setup: Setup, watch: Watch): Promise<Graded> {
    const job = new Job(engine, setup, watch);
    watch.signal?.addEventListener("abort", () => job.close());
    await whileReading(engine, setup.files, watch, () => job.opened());
    const unmarked = await job.call("grading.summary", {});
    const marking = await Marking.of(job, unmarked.total, watch);
    const summary = marking.grouped ? await job.call("grading.summary", {}) : unmarked;
    return new Graded(engine, setup, job, summary, marking);
  }

  private constructor(
    readonly engine: Engine,
    readonly setup: Setup,
    readonly job: Job,
    readonly summary: GradingSummary,
    readonly marking: Marking,
  ) {}

  /** A file's name that starts like the table's own. */
  named(ending: string): string {
    return `${titleOf(this.setup.files).replace(/\.\w+$/, "")}-${ending}`;
  }

  async write(format: Format, watch: Watch, item?: string): Promise<File> {
    const blob = await this.job.write(format, watch, item);
    return new File([blob], this.named(endings[format]), { type: blob.type });
  }

  /** Tells whether the file was handed to the browser. */
  async download(format: Format, activity: Activity): Promise<boolean> {
    const file = await activity.run("Writing the file", "The file could not be written.", (watch) =>
      this.write(format, watch),
    );
    if (!file) return false;
    download(file.name, file, file.type);
    announce(`${file.name} is ready.`);
    return true;
  }

  /** What was made of each question, once the answers have been looked through. */
  async questions(watch: Watch): Promise<ClassQuestion[]> {
    const look = (call: Call, watch?: Watch) => finish(() => call("class.step", {}), watch);
    await look(this.job.call, watch);
    this.job.onRestore(look);
    return this.job.call("class.questions", {});
  }

  /** Lends another file to the table's worker for one piece of work. */
  withFile<T>(file: File, work: (held: EngineFile) => Promise<T>): Promise<T> {
    const held = new EngineFile(file);
    return work(held).finally(() => this.engine.release(held));
  }
}
