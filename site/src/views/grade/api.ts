/** `Goldspan.gradeTable`, for programs that drive the full page. */

import {
  type AnswerFilter,
  EngineFile,
  engine,
  type GradedAnswer,
  type GradingOptions,
  type GradingSummary,
  type Pack,
  type Question,
  type Source,
  sourceOf,
} from "../../engine";
import { recoded } from "../../widgets/encoding";
import { Job, type Watch } from "./job";

export interface TableRequest extends GradingOptions, Watch {
  pack?: Pack;
  /** One item to grade every row against, in place of a pack. */
  contract?: Question;
  /** The table's own words for a pass and a fail. */
  pass_word?: string | string[];
  fail_word?: string | string[];
  /** The encoding of tables that are not UTF-8. */
  encoding?: string;
}

export interface GradedTable extends GradingSummary {
  /** Some of the answers with their evidence, and how many the filter picks in all. */
  answers(
    request?: Partial<AnswerFilter> & { from?: number; count?: number },
  ): Promise<{ rows: GradedAnswer[]; total: number }>;
  download(format: "csv" | "json" | "report" | "gradebook"): Promise<Blob>;
  /** Frees the table and its results. */
  close(): void;
}

export async function gradeTable(
  tables: BlobPart | BlobPart[],
  request: TableRequest = {},
): Promise<GradedTable> {
  const { pack: given, contract, signal, onProgress, encoding, ...flags } = request;
  const { pass_word = [], fail_word = [], ...options } = flags;
  const words = { pass: [pass_word].flat(), fail: [fail_word].flat() };
  if (words.pass.length + words.fail.length > 0) options.words = words;
  let pack = given;
  if (contract) {
    options.item = contract.id ?? "q1";
    pack = { goldspan: 1, items: [{ ...contract, id: options.item }] };
  }
  const sources = Array.isArray(tables)
    ? tables.map((table, i) => asSource(table, `table ${i + 1}`, encoding))
    : [asSource(tables, "table", encoding)];
  const files = (await Promise.all(sources)).map((source) => new EngineFile(source));
  const job = new Job(engine, { files, pack, options }, { signal, onProgress });
  const close = () => {
    job.close();
    for (const file of files) engine.release(file);
  };
  try {
    return {
      ...(await job.call("grading.summary", {})),
      answers: ({ from = 0, count = 100, ...filter } = {}) =>
        job.call("grading.answers", { from, count, filter }),
      download: (format) => job.write(format),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

async function asSource(table: BlobPart, name: string, encoding?: string): Promise<Source> {
  if (table instanceof Uint8Array && !encoding) return sourceOf(name, table);
  const file = table instanceof File ? table : new File([table], name);
  return encoding && typeof table !== "string" ? recoded(file, encoding) : file;
}
