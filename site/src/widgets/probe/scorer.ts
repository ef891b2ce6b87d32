import type { Finding, Pack, TextFile } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { count, plural } from "../../ui/format";
import { findingList } from "./findings";

const mostShown = 50;

/** Probes a script on a pack's questions, and draws what was found. */
export async function probeScorer(
  pack: Pack,
  scorer: TextFile,
  signal: AbortSignal,
  actions?: (finding: Finding) => Child,
): Promise<Child> {
  const { items, findings, dismissed } = await callScripted(
    "probe.scorer",
    { pack, scorer },
    signal,
  );
  const aside = dismissed ? `, besides ${count(dismissed)} that you dismissed` : "";
  const said = `${plural(findings.length, "finding")} on ${plural(items, "question")}${aside}.`;
  announce(said);
  if (findings.length === 0) return notice(dismissed ? "info" : "good", said);
  const about = (finding: Finding) => [
    h("p", { class: "help" }, `Question ${finding.item}`),
    actions?.(finding),
  ];
  return [
    h("p", {}, said, findings.length > mostShown && ` The first ${mostShown} are shown.`),
    findingList(findings.slice(0, mostShown), about),
  ];
}
