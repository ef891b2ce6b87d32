/** The two small forms: how to read a file, and what its run owed. */

import { disclosure } from "../../ui/blocks";
import { button, field, verbatim } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import type { Plan, ReadOptions } from "./source";

interface Entry<Values> {
  key: keyof Values & string;
  label: string;
  placeholder: string | number;
  numeric?: boolean;
}

/** No form element, since a sandboxed frame blocks its submission. A blank field is left out. */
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
    apply(Object.fromEntries(pairs) as Values);
  };
  const controls = list.map((entry) => {
    const input: HTMLInputElement = h("input", {
      ...(entry.numeric ? { type: "number", min: 1, max: 1e9 } : { type: "text", ...verbatim }),
      placeholder: entry.placeholder,
      value: values[entry.key] ?? "",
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
        "Name the columns of a plain table if they were not found, or raise the limits of a run table.",
      ),
      entries<ReadOptions>(
        [
          { key: "task_column", label: "Task column", placeholder: "task" },
          { key: "attempt_column", label: "Attempt column", placeholder: "attempt" },
          { key: "result_column", label: "Result column", placeholder: "result" },
          { key: "sheet", label: "Sheet", placeholder: "" },
          { key: "max_tasks", label: "Most tasks", placeholder: 100, numeric: true },
          { key: "max_attempts", label: "Most attempts a task", placeholder: 100, numeric: true },
        ],
        options,
        "Read again",
        apply,
      ),
    ),
  );
}

/** `fault` is the place for the refusal of a declaration. */
export function declaringForm(fault: Child, apply: (plan: Plan) => unknown) {
  return disclosure(
    "Declare a total",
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
          { key: "tasks", label: "Tasks", placeholder: "", numeric: true },
          { key: "attempts", label: "Attempts at each", placeholder: "", numeric: true },
          { key: "total", label: "Or attempts in all", placeholder: "", numeric: true },
        ],
        {},
        "Declare",
        apply,
      ),
      fault,
    ),
  );
}
