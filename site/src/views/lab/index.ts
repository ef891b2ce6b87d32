import { engine, type Pack } from "../../engine";
import { type Child, h } from "../../ui/dom";
import type { LabStepContext } from "../../widgets/course/lab-step";
import { auditStep, headlineStep } from "./audit";
import { exampleStep } from "./example";
import { gateStep } from "./gate";
import { judgeStep } from "./judge";
import { Notebook } from "./notebook";
import { scoreStep } from "./score";
import { onceAllowed } from "./scorer-choice";

/** Draws the activity of a lesson step that has a `lab` key. */
export function labStep(kind: string, context: LabStepContext): Child {
  // A page that opens on a lab has no use for the small engine. The step reports one that cannot start.
  engine.readyForTools().catch(() => {});
  return h("div", { class: "lab stack" }, activity(kind, new Notebook(context.pack), context));
}

/** Puts a lab back as it was at first. The learner's scorer can still be brought back. */
export function restartLab(pack: Pack): void {
  new Notebook(pack).restart();
}

function activity(kind: string, notebook: Notebook, context: LabStepContext): Child {
  switch (kind) {
    case "score":
      return scoreStep(notebook, context);
    case "judge":
      return judgeStep(notebook, context);
    case "calibrate":
      return exampleStep(context);
    case "headline":
      return headlineStep(context);
    case "gate":
      return onceAllowed(notebook, () => gateStep(notebook, context));
    default:
      return onceAllowed(notebook, () => auditStep(kind, notebook, context));
  }
}
