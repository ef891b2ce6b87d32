import type { Contract, Extract, Result } from "../../engine";
import type { Agreement } from "../../widgets/agreement/agreement";

/** What a table is graded against, and which of its columns hold what. */
export interface Options {
  item?: string;
  allow_other_items?: boolean;
  /** The item of each column, in a table with one row a learner. */
  form?: Record<string, string>;
  gold?: string;
  gold_separator?: string;
  gold_extract?: Extract;
  match?: Contract["match"];
  extract?: Extract;
  label?: string;
  sheet?: string;
  answer_column?: string;
  item_column?: string;
  id_column?: string;
}

export interface Counts {
  pass: number;
  fail: number;
  unknown: number;
  nothing_extracted: number;
}

export interface Summary {
  status: "ok" | "failed";
  total: number;
  counts: Counts;
  items: (Counts & { item: string })[];
  expected: number;
  unmet: number;
  agreement?: Agreement;
  notes: string[];
}

export interface Filter {
  show?: string;
  item?: string;
  search?: string;
}

/** A person's verdict, or "" for none. */
export type Label = "pass" | "fail" | "";

export interface Answer {
  index: number;
  row: number;
  question?: string;
  answer: string | null;
  /** True for a long answer in a list, which is cut short and has no evidence. */
  cut?: boolean;
  gold?: string[];
  expect?: string;
  label?: string;
  mark?: Label;
  result: Result;
}

export interface Page<Row> {
  rows: Row[];
  total: number;
}

export interface Progress {
  share: number;
  done: boolean;
}
