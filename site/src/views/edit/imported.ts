/** Files of questions: what one brought and left out, and the template to start one from. */

import type { Loss } from "../../engine";
import { engine } from "../../engine";
import { disclosure, notice } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { download } from "../../ui/download";
import { count, plural } from "../../ui/format";
import type { Session } from "../../widgets/draft/session";

/** A longer list of changes starts folded. */
const mostUnfolded = 8;

export function importSummary(session: Session): Child {
  if (!session.imported) return null;
  const { name, report } = session.imported;
  const { imported, left_out, changed, notes } = report;
  const close = () => {
    session.imported = undefined;
    element.closest(".editor")?.querySelector<HTMLElement>(":checked")?.focus();
    element.remove();
  };
  const whole = left_out.length + changed.length + notes.length === 0;
  const said = `${plural(imported, "question")} came in from ${name}.`;
  const element = h(
    "section",
    { class: "imported", "aria-label": "What was imported" },
    notice(
      left_out.length > 0 ? "warning" : whole ? "good" : "info",
      h("p", { role: "status" }, h("strong", {}, said), whole && " Nothing was left out."),
      notes.map((note) => h("p", {}, note)),
      losses(
        `${plural(left_out.length, "question was", "questions were")} left out`,
        left_out,
        true,
      ),
      losses(
        `${plural(changed.length, "change was", "changes were")} made on the way`,
        changed,
        changed.length <= mostUnfolded,
      ),
      h("p", {}, button("Close the summary", close, { class: "small" })),
    ),
  );
  return element;
}

function losses(title: string, all: Loss[], unfolded: boolean): Child {
  if (all.length === 0) return null;
  const named = ({ name, file, row, line }: Loss, i: number) => {
    const place = [file, row && `row ${count(row)}`, line && `line ${count(line)}`];
    const where = place.filter(Boolean).join(", ");
    return [i > 0 && "; ", h("bdi", {}, name), where && ` (${where})`];
  };
  const byReason = new Map<string, Loss[]>();
  for (const loss of all) {
    if (!byReason.get(loss.reason)?.push(loss)) byReason.set(loss.reason, [loss]);
  }
  const entries = [...byReason].map(([reason, losses]) =>
    h("li", {}, sentence(reason), h("p", { class: "help" }, losses.map(named))),
  );
  const details = disclosure(title, h("ul", { tabindex: 0, "aria-label": title }, entries));
  details.open = unfolded;
  return details;
}

function sentence(reason: string): string {
  return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}

/** Tells someone who has written nothing yet that they need not start by typing. */
export function importOffer(session: Session): HTMLElement {
  const template = () =>
    engine.call("editor.template", {}).then(
      (text) => download("questions.csv", text, "text/csv"),
      (error) => session.report(error),
    );
  return h(
    "p",
    { class: "help" },
    "Open… also takes GIFT, Moodle XML, Canvas QTI and a spreadsheet of questions. ",
    button("Download a template", template, { class: "link" }),
  );
}
