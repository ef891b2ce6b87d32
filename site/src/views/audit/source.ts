/** What every part of the view needs to ask the engine about the open log. */

import type { Engine, EngineFile } from "../../engine";
import { announce } from "../../ui/announce";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { slug } from "../../ui/format";
import { errorNotice } from "../../ui/problems";

export interface ReadOptions {
  max_tasks?: number;
  max_attempts?: number;
  sheet?: string;
  task_column?: string;
  attempt_column?: string;
  result_column?: string;
}

export interface Plan {
  tasks?: number;
  attempts?: number;
  total?: number;
}

/** A log, and the attempts of it that count. */
export interface LogRequest {
  file: EngineFile;
  options: ReadOptions;
  group?: string;
  declare?: Plan;
}

export interface Source {
  /** The worker that holds the log. */
  engine: Engine;
  log: LogRequest;
  signal: AbortSignal;
}

/** Buttons that save a result as an HTML report, and as the JSON that the command prints. */
export function downloads(
  { engine, log }: Source,
  kind: "audit" | "regrade" | "compare",
  label: string,
  request: () => object,
): HTMLElement {
  const fault = h("div");
  const save = async (ending: string, type: string) => {
    const name = `${slug(log.file.name.replace(/\.\w+$/, "")) || "runs"}-${kind}.${ending}`;
    try {
      download(name, await engine.bytes(`runs.${kind}.${ending}`, request()), type);
      fill(fault);
      announce(`Saved ${name}.`);
    } catch (error) {
      fill(fault, errorNotice(error, "The file could not be made."));
    }
  };
  return h(
    "div",
    { class: "stack tight" },
    h(
      "div",
      { class: "row" },
      button(label, () => save("html", "text/html"), { class: "small" }),
      button("JSON", () => save("json", "application/json"), {
        class: "small quiet",
        "aria-label": `${label} as JSON`,
      }),
    ),
    fault,
  );
}
