/** Which of the catalogue's sentences stands for a note of the engine. */

import type { Note } from "../../engine/types";
import type { TextKey } from "../../ui/texts";

/** By code and then by cause, with "" for any other cause. Null leaves a note to the details. */
const sentences: Record<string, Record<string, TextKey | null>> = {
  near_miss: {
    "": "note_close",
    spelling: "note_spelling",
    plural: "note_word_form",
    case: "note_case",
    accent: "note_accent",
    punctuation: "note_punctuation",
    spacing: "note_punctuation",
    markdown: "note_punctuation",
    sentence: "note_punctuation",
    invisible: "note_character",
    lookalike: "note_character",
    extra: "note_extra",
    partial: "note_partial",
    denied: "note_denied",
    rival: null,
    opposite: null,
    sign: "note_sign",
    bound: "note_bound",
    part: "note_part_of_value",
    unit_wrong: "note_unit_wrong",
    unit_other: "note_unit_wrong",
    unit_missing: "note_unit_missing",
    figures_few: "note_figures_few",
    figures_many: "note_figures_many",
    form_expanded: "note_expand",
    form_factored: "note_factor",
    form_lowest_terms: "note_reduce",
    unworked: "note_unworked",
    rounding: "note_precision",
    tolerance: "note_precision",
    decimal_comma: "note_decimal_sign",
    growth_symbol: "note_growth",
    unreadable: "note_unreadable",
    too_big: "note_too_big",
  },
  forgave: {
    "": "note_accepted",
    spelling: "note_accepted_spelling",
    accent: "note_accepted_spelling",
    tolerance: "note_accepted_near",
    rounding: "note_accepted_near",
    converted: "note_accepted_unit",
  },
  inside_word: { "": "note_inside", counted: null },
  negated: { "": "note_denied", counted: "note_denied_counted" },
  hedged: { "": "note_hedged" },
  out_of_order: { "": "note_order" },
  not_whole: { "": "note_extra" },
  not_only: { "": "note_extra" },
  nothing_extracted: { "": "note_no_final" },
};

export function sentenceFor({ code, cause = "", minor, spoiler }: Note): TextKey | null {
  const causes = sentences[code];
  if (!causes || minor || spoiler) return null;
  return causes[cause in causes ? cause : ""] ?? null;
}
