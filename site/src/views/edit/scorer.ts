/** The probe of a scripted scorer. A script runs only when its button is pressed. */

import type { Finding } from "../../engine";
import { latest, Refused, wasCancelled } from "../../engine";
import { disclosure } from "../../ui/blocks";
import { CodeEditor } from "../../ui/code-editor";
import { button } from "../../ui/controls";
import { type Child, fill, h } from "../../ui/dom";
import { errorNotice } from "../../ui/problems";
import { isRecord } from "../../ui/storage";
import { idsOf } from "../../widgets/draft/ids";
import type { Session } from "../../widgets/draft/session";
import { probeScorer } from "../../widgets/probe/scorer";
import { findingActions } from "./finding-actions";

const plainScorer = `def score(question, answer):
    return "pass" if "heap" in answer else "fail"
`;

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
      return pieces[idsOf(pieces).indexOf(item)];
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
