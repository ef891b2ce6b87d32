/** The JSON of an audit, a regrading and a comparison. A figure that is undefined is null. */

import type { Result, Verdict } from "../../engine/types";

export type Bucket = "pass" | "unearned" | "fail" | "timeout" | "error" | "unknown" | "missing";
export type Counts = Record<Bucket, number>;
export type Interval = [low: number, high: number];

export interface Rate {
  passes: number;
  of: number;
  rate: number | null;
  reason?: string;
}

export interface Stage extends Rate {
  step: "headline" | "rescore" | "earned" | "unknown" | "timeout" | "error" | "missing";
  label: string;
}

export interface GridRow {
  index: number;
  task: string;
  /** A letter for each attempt, as in `buckets.ts`. */
  cells: string;
  attempts: number;
  passes: number;
}

export interface Grid {
  rows: GridRow[];
  total: number;
}

export interface PassK {
  pass_at: (number | null)[];
  pass_hat: (number | null)[];
  pass_at_interval: (Interval | null)[];
  pass_hat_interval: (Interval | null)[];
  undefined_from: number;
  undefined_reason: string;
  interval_reason?: string;
}

export interface RunNote {
  code: string;
  text: string;
}

export interface Figures extends PassK {
  name: string;
  tasks: number;
  attempts: [fewest: number, most: number];
  declared: number;
  inferred: boolean;
  counts: Counts;
  partial: number;
  limited: number;
  answers: number;
  headline: Rate;
  tool_headline?: Claim;
  honest: Rate & { interval: Interval | null };
  path: Stage[];
  grid: Grid;
  notes: RunNote[];
}

export interface Claim {
  name: string;
  value: number;
  stated: boolean;
}

export interface Audit extends Figures {
  format: string;
  title?: string;
}

export interface Group {
  name: string;
  tool_headline?: Claim;
  honest: Rate;
  regrade: {
    has_answers: boolean;
    has_tool_answers: boolean;
    has_targets: boolean;
    extract: "" | "last_number" | "boxed";
    tool_answer: boolean;
  };
}

export interface Attempt {
  task: string;
  attempt: number;
  bucket: Bucket;
  partial?: boolean;
  detail?: string;
  question?: string;
  targets?: string[];
  answer?: string;
  tool_answer?: string;
}

export interface Flip extends Attempt {
  recorded: Verdict;
  verdict: Verdict;
  evidence: Result;
}

export interface Regrading {
  method: string;
  regraded: number;
  flipped: number;
  false_greens: number;
  false_reds: number;
  counts: Counts;
  before: Rate;
  after: Rate;
  flips: Flip[];
  notes: RunNote[];
}

export interface Side {
  file: string;
  group: string;
  rate: number | null;
  only: string[];
  tasks: number;
}

export interface Outcome {
  passes: number;
  of: number;
  cells: string;
}

export interface Change {
  task: string;
  first: Outcome;
  second: Outcome;
  difference: number;
}

export interface Comparison {
  first: Side;
  second: Side;
  shared: number;
  difference: number | null;
  interval: Interval | null;
  winner: "first" | "second" | null;
  reason?: string;
  better: number;
  worse: number;
  changed: Change[];
  notes: RunNote[];
}
