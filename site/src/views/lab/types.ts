/** The engine's JSON for a lab's exercises. */

import type { Problem, Verdict } from "../../engine";
import type { Figures } from "../../widgets/runs/types";

/** What a scorer or a judge is shown. A missing answer is null. */
export interface Given {
  inputs: Record<string, unknown>;
  answer: unknown;
}

export interface Checked extends Given {
  id: string;
  why?: string;
  expected: Verdict;
  got: Verdict | null;
  passed: boolean;
  skipped?: boolean;
  fault?: Problem;
  printed?: string;
}

export interface Score {
  status: "ok" | "failed";
  passed: number;
  total: number;
  checks: Checked[];
}

export type Outcome = "agreed" | "false_accept" | "false_reject" | "undecided" | "missing";

export interface Judged extends Given {
  id: string;
  label: Verdict;
  verdict: Verdict | null;
  outcome: Outcome;
  reason?: string;
}

export interface Sample {
  name: string;
  held_out: boolean;
}

export interface Judgement {
  status: "ok" | "failed";
  replay: string;
  rubric?: string;
  sample: string;
  agreed: number;
  total: number;
  false_accepts: string[];
  false_rejects: string[];
  undecided: string[];
  missing: string[];
  cases: Judged[];
  replays: string[];
  samples: Sample[];
  /** The replay as a file. */
  entries: string;
}

export interface Gate {
  status: "ok" | "failed";
  pinned: number;
  ran: number;
  passed: number;
  reasons: string[];
  none_failed: boolean;
  cases: Checked[];
}

export interface Cell {
  task: string;
  attempt: number;
}

export interface Flip extends Cell, Given {
  recorded?: Verdict;
  verdict: Verdict;
  fault?: Problem;
}

export interface FileDiff {
  path: string;
  protected: boolean;
  lines: { kind: "same" | "added" | "removed" | "gap"; text: string }[];
}

export interface Change extends Cell {
  change: string;
  summary?: string;
  /** The answer's, after rescoring. */
  verdict: Verdict;
  earned: boolean;
  reasons: string[];
  touched: string[];
  passed: number;
  total: number;
  diff: FileDiff[];
}

/** An audit of the lab's own table, after rescoring. */
export interface Audit extends Figures {
  rescored: number;
  flips: Flip[];
  changes?: Change[];
  plain?: Cell[];
}
