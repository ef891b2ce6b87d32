/** The small forms: how to read a file, which scores pass, and what a run owed. */

import { type Engine, wasCancelled } from "../../engine";
import { disclosure } from "../../ui/blocks";
import { button, field, verbatim } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { wordFields } from "../../widgets/agreement/words";
import type { Plan, ReadOptions, Run } from "./source";

interface Entry<Values> {
  key: keyof Values & string;
  label: string;
  placeholder: string | number;
  /** A count, or any number. Without either it is text. */
  numeric?: "count" | "score";
  /** The name that problems and notes give this setting, if not its key. */
  option?: string;
}

const inputKinds = {
  count: { type: "number", min: 1, max: 1e9 },
  score: { type: "number", step: "any" },
  text: { type: "text", ...verbatim },
};

/** No form element, since a sandboxed frame blocks its submission. A blank field gives undefined. */
function entries<Values extends object>(
  list: Entry<Values>[],
  values: Values,
  action: string,
  apply: (values: Values) => unknown,
): HTMLElement {
  const submit = () => {
    if (!controls.every(({ input }) => input.reportValidity())) return;
    const filled = controls.filter(({ input }) => input.value.trim() !== "");
    const pairs = filled.map(({ key, numeric, input }) => [
      key,
      numeric ? input.valueAsNumber : input.value.trim(),
    ]);
    const blanks = list.map(({ key }) => [key, undefined]);
    apply(Object.fromEntries([...blanks, ...pairs]) as Values);
  };
  const controls = list.map((entry) => {
    const input: HTMLInputElement = h("input", {
      ...inputKinds[entry.numeric ?? "text"],
      "data-option": entry.option ?? entry.key,
      placeholder: entry.placeholder,
      value: String(values[entry.key] ?? ""),
      onkeydown: (event) => event.key === "Enter" && submit(),
    });
    return { ...entry, input };
  });
  return h(
    "div",
    { class: "audit-fields" },
    controls.map(({ label, input }) => field(label, input)),
    button(action, submit),
  );
}

export function readingForm(options: ReadOptions, apply: (options: ReadOptions) => unknown) {
  return disclosure(
    "Columns and limits",
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "help" },
        "Name the columns of a plain table if they were not found, with dots for a nested field as in scores.match.value, or raise the limits of a run table.",
      ),
      entries<ReadOptions>(
        [
          { key: "task_column", label: "Task column", placeholder: "task" },
          { key: "attempt_column", label: "Attempt column", placeholder: "attempt" },
          { key: "result_column", label: "Result column", placeholder: "result" },
          { key: "answer_column", label: "Answer column", placeholder: "answer" },
          { key: "target_column", label: "Target column", placeholder: "target" },
          { key: "choices", label: "Options column", placeholder: "choices" },
          { key: "sheet", label: "Sheet", placeholder: "" },
          { key: "max_tasks", label: "Most tasks", placeholder: 100, numeric: "count" },
          {
            key: "max_attempts",
            label: "Most attempts a task",
            placeholder: 100,
            numeric: "count",
          },
        ],
        options,
        "Read again",
        apply,
      ),
      wordFields(options.words, (words) => apply({ words })),
    ),
  );
}

export function passMarkForm(options: ReadOptions, apply: (options: ReadOptions) => unknown) {
  const help =
    "Scores of this or more count as passes, and lower ones as fails. Leave it blank for full credit alone.";
  return disclosure(
    "Set a pass mark",
    h(
      "div",
      { class: "stack" },
      h("p", { class: "help" }, help),
      entries<ReadOptions>(
        [{ key: "pass_at", label: "Pass at", placeholder: "", numeric: "score" }],
        options,
        "Apply",
        apply,
      ),
    ),
  );
}

/** Declares a run's total. A declaration that is refused leaves the run as it was. */
export function declaringForm(engine: Engine, run: Run, changed: () => unknown, second = false) {
  const fault = h("div");
  const apply = async (declare: Plan) => {
    try {
      await engine.call("runs.grid", { ...run, declare });
    } catch (error) {
      if (!wasCancelled(error)) fill(fault, errorNotice(error));
      return;
    }
    fill(fault);
    run.declare = declare;
    changed();
  };
  const entry = (key: keyof Plan, label: string): Entry<Plan> => ({
    key,
    label: second ? `${label}, second run` : label,
    option: second ? `second_${key}` : key,
    placeholder: "",
    numeric: "count",
  });
  const form = disclosure(
    second ? "Declare the second run’s total" : "Declare a total",
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "help" },
        "Say what the run owed. Attempts that left no row then count as missing. Leave a field blank to keep what the file gives.",
      ),
      entries<Plan>(
        [
          entry("tasks", "Tasks"),
          entry("attempts", "Attempts at each"),
          entry("total", "Or attempts in all"),
        ],
        run.declare ?? {},
        second ? "Apply to the second run" : "Declare",
        apply,
      ),
      fault,
    ),
  );
  form.open = Object.values(run.declare ?? {}).some(Boolean);
  return form;
}
