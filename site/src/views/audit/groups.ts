import { type Column, table } from "../../ui/blocks";
import { h, uniqueId } from "../../ui/dom";
import { fraction, share } from "../../widgets/runs/path";
import type { Group } from "../../widgets/runs/types";
import { claimed } from "./summary";

/** A log's scorers, filters, prompts or providers side by side, with the first one picked. */
export function groupTable(groups: Group[], pick: (group: Group) => unknown): HTMLElement {
  const name = uniqueId();
  const choice = (group: Group) =>
    h(
      "label",
      { class: "check" },
      h("input", {
        type: "radio",
        name,
        checked: group === groups[0],
        onchange: () => pick(group),
      }),
      h("span", { dir: "auto" }, group.name),
    );
  const tool: Column<Group> = {
    head: "The tool’s",
    cell: (group) => group.tool_headline && claimed(group.tool_headline),
    numeric: true,
  };
  const columns: Column<Group>[] = [
    { head: "Group", cell: choice },
    ...(groups.some((group) => group.tool_headline) ? [tool] : []),
    {
      head: "Honest",
      cell: ({ honest }) => [share(honest.rate), " ", h("small", {}, fraction(honest))],
      numeric: true,
    },
  ];
  const caption = `The log has ${groups.length} groups, which are never pooled. Pick one to audit.`;
  return h("div", { class: "audit-groups" }, table(caption, columns, groups));
}
