/** The engine's JSON for agreement. An undefined figure is null, with its reason beside it. */

export type Interval = [low: number, high: number];

export interface Rate {
  count: number;
  of: number;
  rate: number | null;
  interval: Interval | null;
  reason?: string;
}

export type Undecided = Record<"blank" | "unknown" | "unrecognised", number>;

export interface Agreement {
  rows: number;
  n: number;
  unknown: number;
  left_out: { label: Undecided; judge: Undecided };
  confusion: Record<"true_accepts" | "false_accepts" | "false_rejects" | "true_rejects", number>;
  observed: number | null;
  expected: number | null;
  kappa: number | null;
  reason?: string;
  exact: { observed?: string; expected?: string; kappa?: string };
  arithmetic: string[];
  kappa_interval: Interval | null;
  kappa_interval_reason?: string;
  false_accept_rate: Rate;
  false_reject_rate: Rate;
}

export interface MarkedRow {
  row: number;
  id?: string;
  question?: string;
  answer?: string;
  label: string;
  judge: string;
}

export interface Calibration extends Agreement {
  label: string;
  judge: string;
  disagreed: number;
  disagreements: MarkedRow[];
  unknown_rows: MarkedRow[];
  notes: string[];
  example?: MarkedRow[];
}

/** Which part of a table to compare. */
export interface Columns {
  label: string;
  judge: string;
  sheet: string;
}
