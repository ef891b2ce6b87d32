import type { AuditSubtask, GroupAudit, RunGroup } from "../../engine";
import { type Column, table } from "../../ui/blocks";
import { type Child, h, uniqueId } from "../../ui/dom";
import { plural } from "../../ui/format";
import { fraction, share } from "../../widgets/runs/path";
import { claimed } from "./summary";

/** A log's scorers, filters, prompts or providers side by side, with one of them picked. */
export function groupTable(
  groups: RunGroup[],
  picked: RunGroup | undefined,
  pick: (group: RunGroup) => unknown,
): HTMLElement {
  const name = uniqueId();
  const choice = (group: RunGroup) =>
    h(
      "label",
      { class: "check" },
      h("input", {
        type: "radio",
        name,
        checked: group === picked,
        onchange: () => pick(group),
      }),
      h("span", { dir: "auto" }, group.name),
    );
  const columns: Column<RunGroup>[] = [{ head: "Group", cell: choice }, ...rateColumns(groups)];
  const caption = `The log has ${groups.length} groups, which are never pooled. Pick one to audit.`;
  return h("div", { class: "audit-groups" }, table(caption, columns, groups));
}

/** A line for each of a run's files, under their total. */
export function subtaskTable({ subtasks = [], honest, tool_headline }: GroupAudit): Child {
  type Line = Pick<AuditSubtask, "honest" | "tool_headline"> & { name: Child };
  const lines: Line[] = [
    { name: h("b", {}, "Total"), honest, ...(tool_headline && { tool_headline }) },
    ...subtasks.map((line) => ({ ...line, name: h("bdi", { title: line.file }, line.name) })),
  ];
  const columns: Column<Line>[] = [
    { head: "Subtask", cell: (line) => line.name },
    ...rateColumns(lines),
  ];
  const caption = `The run has ${plural(subtasks.length, "subtask")}, one a file.`;
  return subtasks.length > 0 && h("div", { class: "audit-groups" }, table(caption, columns, lines));
}

type Rated = Pick<RunGroup, "honest" | "tool_headline">;

function rateColumns(rows: Rated[]): Column<Rated>[] {
  const tool: Column<Rated> = {
    head: "The tool’s",
    cell: (row) => row.tool_headline && claimed(row.tool_headline),
    numeric: true,
  };
  const honest: Column<Rated> = {
    head: "Honest",
    cell: ({ honest }) => [
      share(honest.rate),
      honest.rate !== null && [" ", h("small", {}, fraction(honest))],
    ],
    numeric: true,
  };
  return rows.some((row) => row.tool_headline) ? [tool, honest] : [honest];
}
