/** The JSON of engine/editor and of the probe. */

import type { Pack, Problem, Question, Result, Verdict } from "../../engine";

export interface Fields {
  id?: string;
  title?: string;
  intro?: string;
}

export interface Frame {
  head: string;
  tail: string;
}

/** One question, with its lines of YAML. */
export interface Piece {
  text: string;
  item: Question;
  line: number;
  /** The text has something that the form cannot show, such as an unknown key. */
  misshapen?: boolean;
}

export interface Outline extends Frame {
  fields: Fields;
  pieces: Piece[];
  indent: number;
  hasLesson: boolean;
  rewritten: boolean;
}

export interface Finding {
  item: string;
  kind: string;
  level: "false_pass" | "false_fail" | "warning";
  text: string;
  answer: string;
  verdict: Verdict;
  expect?: Verdict;
  key: string;
  kept?: boolean;
  mend?: { text: string; set: Question };
}

export interface GradedExample {
  result: Result;
  holds: boolean;
}

export interface Review {
  problems: Problem[];
  examples: GradedExample[];
  wrong: number;
  findings: Finding[];
}

/** `item` is the index of the question that the fault is in, or -1. */
export interface Fault extends Problem {
  item: number;
}

export interface Checked {
  pack?: Pack;
  problems: Fault[];
  wrong: Fault[];
  probed: number[];
}
