import type { Span } from "../../../engine";
import { field, select } from "../../../ui/controls";
import { type Child, fill, h } from "../../../ui/dom";
import { onEnter, textInput } from "../inputs";
import { moreOptions, type Row, Rows } from "../rows";
import type { Editing } from "./editing";
import { isBlank, modelOf, type SpanKind, type SpanModel, spanKinds, spanOf } from "./span-model";
import { spanReading } from "./span-reading";
import { type SettingName, settings, settingsOf } from "./span-settings";

export interface SpansOptions {
  role: "required" | "forbidden";
  legend: string;
  help?: string;
  /** The kind of a span that is added. */
  kind: SpanKind;
  /** Whether an empty list shows a box to type in, or only the button that adds one. */
  offered: boolean;
  /** Shows the settings that most values need without a click. */
  roomy?: boolean;
}

const kindNames = Object.entries(spanKinds).map(
  ([key, { name }]) => [key as SpanKind, name] as const,
);

/** The required or the forbidden spans of a question, a part or a rule. */
export function spanRows(editing: Editing, options: SpansOptions): HTMLElement {
  const { role, legend, help, kind, offered } = options;
  const spans: Span[] = editing.item()[role] ?? [];
  return new Rows<SpanModel>({
    legend,
    help,
    noun: `${role} span`,
    values: spans.map(modelOf),
    least: offered ? 1 : 0,
    blank: () => ({ kind, text: "", others: [] }),
    isBlank,
    draw: (row) => drawSpan(row, editing, options),
    onChange: (all, done) => editing.change({ [role]: all.map(spanOf) }, done),
  }).element;
}

function drawSpan(row: Row<SpanModel>, editing: Editing, options: SpansOptions): Child {
  const summary = h("p", { class: "help" });
  const shown = h("div", { class: "settings" });
  const folded = h("div", { class: "stack tight" });
  let inSight: SettingName[] = [];
  const input = textInput(row.value.text, (text) => set({ text }), {
    onkeydown: onEnter(row.next),
  });
  const reading = spanReading(input, ([text = "", ...others]) => {
    input.value = text;
    set({ text, others: [...others, ...row.value.others] });
    drawSettings();
    input.focus();
  });

  function set(change: Partial<SpanModel>): void {
    row.set({ ...row.value, ...change });
    describe();
  }

  /** Names the settings that are folded away, so that none is at work unseen. */
  function describe(): void {
    const span = row.value;
    const unseen = settingsOf(span).filter((name) => !inSight.includes(name));
    const kind = span.kind !== options.kind && spanKinds[span.kind].name.toLowerCase();
    const said = [kind, ...unseen.map((name) => settings[name].said(span))];
    summary.textContent = said.filter(Boolean).join(" · ");
    reading.read(span, editing.lang());
  }

  function drawSettings(): void {
    const span = row.value;
    const { takes, example } = spanKinds[span.kind];
    const control = (name: SettingName) => settings[name].control(span, set);
    inSight = options.roomy ? takes.slice(0, 2) : [];
    if (span.kind === "any" && span.others.length > 0) inSight = ["others"];
    input.placeholder = example && options.role === "required" ? `as in ${example}` : "";
    fill(shown, inSight.map(control));
    if (folded.parentNode)
      fill(
        folded,
        settingsOf(span)
          .filter((name) => !inSight.includes(name))
          .map(control),
      );
    describe();
  }

  const { toggle, panel } = moreOptions(row, () => {
    const kind = select(kindNames, row.value.kind, (kind) => {
      set({ kind });
      drawSettings();
    });
    const all = h("div", { class: "stack tight" }, field("Kind", kind), folded);
    drawSettings();
    return all;
  });
  drawSettings();
  editing.onLang(describe);
  const line = h("div", { class: "line" }, row.named(input), toggle, row.remover);
  return [line, reading.element, summary, shown, panel];
}
