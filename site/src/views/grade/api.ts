/** `Goldspan.gradeTable`, for programs that drive the full page. */

import { EngineFile, engine, type Pack, type Question, type Source, sourceOf } from "../../engine";
import { Job, type Watch } from "./job";
import type { Answer, Filter, Options, Page, Summary } from "./types";

export interface TableRequest extends Options, Watch {
  pack?: Pack;
  /** One item to grade every row against, in place of a pack. */
  contract?: Question;
}

export interface GradedTable extends Summary {
  /** Some of the answers with their evidence, and how many the filter picks in all. */
  answers(request?: Filter & { from?: number; count?: number }): Promise<Page<Answer>>;
  download(format: "csv" | "json" | "report"): Promise<Blob>;
  /** Frees the table and its results. */
  close(): void;
}

export async function gradeTable(
  table: BlobPart,
  { pack, contract, signal, onProgress, ...options }: TableRequest = {},
): Promise<GradedTable> {
  const file = new EngineFile(asSource(table));
  if (contract) {
    options.item = contract.id ?? "q1";
    pack = { goldspan: 1, items: [{ ...contract, id: options.item }] };
  }
  const job = new Job(engine, { file, pack, options }, { signal, onProgress });
  const close = () => {
    job.close();
    engine.release(file);
  };
  try {
    return {
      ...(await job.summary()),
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

function asSource(table: BlobPart): Source {
  if (table instanceof Uint8Array) return sourceOf("table", table);
  return table instanceof File ? table : new File([table], "table");
}
