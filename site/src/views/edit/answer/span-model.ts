/** A span as the form holds it. */

import type { Span, SpanOptions } from "../../../engine";
import { withoutEmpty } from "../../../widgets/draft/session";

type Setting = "tolerance" | "unit" | "figures" | "form";

interface KindOfSpan {
  name: string;
  /** The settings that only some kinds take. */
  takes: Setting[];
  example?: string;
}

const table = {
  any: { name: "Words", takes: [] },
  number: { name: "A number", takes: ["tolerance", "figures", "unit"], example: "9.81" },
  quantity: { name: "A quantity", takes: ["tolerance", "figures"], example: "1.5 kW" },
  math: { name: "An expression", takes: ["form", "tolerance"], example: "n(n-1)/2" },
  formula: { name: "A formula", takes: [] },
  wildcard: { name: "Whole answer", takes: [] },
  regex: { name: "A regular expression", takes: [] },
} satisfies Record<string, KindOfSpan>;

export type SpanKind = keyof typeof table;

export const spanKinds: Record<SpanKind, KindOfSpan> = table;

/** What its kind has no use for is kept, in case the kind is changed back. */
export interface SpanModel extends Pick<SpanOptions, Setting | "case" | "except" | "hint"> {
  kind: SpanKind;
  text: string;
  others: string[];
}

export function modelOf(span: Span): SpanModel {
  const written: SpanOptions = typeof span === "string" ? { any: [span] } : span;
  const {
    any: [text = "", ...others] = [],
    tolerance,
    unit,
    figures,
    form,
    except,
    hint,
  } = written;
  const settings = { tolerance, unit, figures, form, case: written.case, except, hint, others };
  const special = Object.entries(written).find(([key]) => key !== "any" && key in table);
  if (!special) return { ...settings, kind: "any", text };
  return { ...settings, kind: special[0] as SpanKind, text: String(special[1]) };
}

export function spanOf(model: SpanModel): Span {
  const { kind, text, others, except, hint } = model;
  return withoutEmpty({
    [kind]: kind === "any" ? [text, ...others].filter((one) => one.trim()) : text,
    ...Object.fromEntries(spanKinds[kind].takes.map((key) => [key, model[key]])),
    case: model.case,
    except,
    hint,
  });
}

export function isBlank({ kind, text, others }: SpanModel): boolean {
  return !text.trim() && (kind !== "any" || others.length === 0);
}
