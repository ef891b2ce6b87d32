/** The top of an audit: the rates side by side, and the cautions that go with them. */

import { notice, stats } from "../../ui/blocks";
import { type Child, h, uniqueId } from "../../ui/dom";
import { percent, plural } from "../../ui/format";
import { between } from "../../widgets/runs/passk";
import { fraction, share } from "../../widgets/runs/path";
import type { Audit, Claim, RunNote } from "../../widgets/runs/types";

export function section(title: string, ...body: Child[]): HTMLElement {
  const id = uniqueId();
  return h("section", { class: "stack", "aria-labelledby": id }, h("h2", { id }, title), body);
}

/** A tool's figure, as a percentage if it is a share. */
export function claimed({ value }: Claim): string {
  return value >= 0 && value <= 1 ? percent(value) : value.toPrecision(4);
}

export function rates({ tool_headline: tool, headline, honest }: Audit): HTMLElement {
  const spread = honest.interval
    ? `95% interval over tasks: ${between(honest.interval)}`
    : `No interval: ${honest.reason}`;
  const figures = stats([
    ...(tool
      ? [
          {
            label: `The tool’s ${tool.name}`,
            value: claimed(tool),
            note: tool.stated ? "as the log states it" : "worked out as the tool does",
          },
        ]
      : []),
    {
      label: "Headline rate",
      value: share(headline.rate),
      note: headline.reason ?? `${fraction(headline)} rows with a verdict`,
    },
    {
      label: "Honest rate",
      value: share(honest.rate),
      note: [h("span", {}, `${fraction(honest)} declared attempts`), " ", h("span", {}, spread)],
    },
  ]);
  figures.classList.add("rates");
  return figures;
}

export function shape({ format, title, tasks, attempts: [fewest, most] }: Audit): string {
  const each = fewest === most ? plural(most, "attempt") : `${fewest} to ${most} attempts`;
  const size = tasks > 0 && `${plural(tasks, "task")}, ${each}${tasks > 1 ? " each" : ""}`;
  return [format, title, size].filter(Boolean).join(" · ");
}

/** Notes that only say how the file was read. */
const remarks = ["as_recorded", "columns", "reading", "declared", "undecided", "one_item"];

export function noteList(notes: RunNote[]): Child {
  const cautions = notes.filter((note) => !remarks.includes(note.code));
  const others = notes.filter((note) => remarks.includes(note.code));
  return [
    cautions.length > 0 &&
      notice(
        "warning",
        cautions.map((note) => h("p", {}, note.text)),
      ),
    others.length > 0 && h("p", { class: "help" }, others.map((note) => note.text).join(" ")),
  ];
}
