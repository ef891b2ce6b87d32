/** The probe of a scripted scorer. A script runs only when its button is pressed. */

import { latest, type Pack, Refused, type TextFile, wasCancelled } from "../../engine";
import { callScripted } from "../../engine/scripted";
import { announce } from "../../ui/announce";
import { disclosure, notice } from "../../ui/blocks";
import { CodeEditor } from "../../ui/code-editor";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { plural } from "../../ui/format";
import { errorNotice } from "../../ui/problems";
import { isRecord } from "../../ui/storage";
import { findingActions, findingList } from "./findings";
import type { Session } from "./session";
import type { Finding } from "./types";

const mostShown = 50;
const plainScorer = `def score(question, answer):
    return "pass" if "heap" in answer else "fail"
`;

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

export function scorerPane(session: Session, signal: AbortSignal): HTMLElement {
  const body = h("div", { class: "stack" });
  const details = disclosure("Probe a scripted scorer", body);
  details.addEventListener("toggle", () => fill(body, scorerForm(session, signal)), { once: true });
  return details;
}

function scorerForm(session: Session, signal: AbortSignal): Child {
  const lab = session.checked?.pack?.lab;
  const own = isRecord(lab) ? (lab.reference ?? lab.starter) : undefined;
  const value = typeof own === "string" ? own : plainScorer;
  const editor = new CodeEditor({
    label: "The scorer",
    value,
    indent: 4,
    lines: [5, 20],
    onRun: run,
  });
  const start = button("Probe the scorer", run);
  const results = h("div", { class: "stack tight" });
  const newest = latest();

  async function probe(): Promise<Child> {
    const { pack, problems } = await session.check();
    if (!pack) throw new Refused({ status: "invalid", error: "The draft is not valid.", problems });
    const pieceOf = async ({ item }: Finding) => {
      const { pieces } = await session.draft.outline();
      // A question without an id is named after its place.
      return pieces.find((piece, at) => (piece.item.id ?? `q${at + 1}`) === item);
    };
    const again = () => {
      start.focus();
      run();
    };
    return probeScorer(pack, { name: "the scorer", text: editor.value }, signal, (finding) =>
      findingActions(finding, session, () => pieceOf(finding), again),
    );
  }

  async function run(): Promise<void> {
    fill(results, h("p", { class: "muted" }, "Probing…"));
    try {
      fill(results, await newest(probe()));
    } catch (error) {
      fill(results, !wasCancelled(error) && errorNotice(error, "The scorer could not be probed."));
    }
  }

  return [
    h(
      "p",
      { class: "help" },
      "The same made-up answers go to a Starlark script in place of your contracts. ",
      "The script is not saved with the draft.",
    ),
    editor.element,
    h("p", {}, start),
    results,
  ];
}
