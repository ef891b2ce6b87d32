import type { Pack, TextFile } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { notice } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import type { Finding } from "../draft/types";
import { findingList } from "./findings";

const mostShown = 50;

/** Probes a script on a pack's questions, and draws what was found. */
export async function probeScorer(
  pack: Pack,
  scorer: TextFile,
  signal: AbortSignal,
  actions?: (finding: Finding) => Child,
): Promise<Child> {
  type Probed = { items: number; findings: Finding[] };
  const { items, findings } = await callScripted<Probed>("probe.scorer", { pack, scorer }, signal);
  const said = `${plural(findings.length, "finding")} on ${plural(items, "question")}.`;
  announce(said);
  if (findings.length === 0) return notice("good", said);
  const about = (finding: Finding) => [
    h("p", { class: "help" }, `Question ${finding.item}`),
    actions?.(finding),
  ];
  return [
    h("p", {}, said, findings.length > mostShown && ` The first ${mostShown} are shown.`),
    findingList(findings.slice(0, mostShown), about),
  ];
}
