// Generated from the Go source by "go generate ./wasm/full". Do not edit.

import type { EngineFile, Source, TextFile } from "./file";

/** What `Engine.call` runs. */
export interface Operations {
  "calibrate": {
    request: { file: EngineFile<Source> | TextFile; label?: string; judge?: string; sheet?: string; words?: VerdictWords; random_sample?: boolean; most_rows?: number };
    reply: Calibration;
  };
  "calibrate.guess": {
    request: { file: EngineFile<Source> | TextFile; sheet?: string };
    reply: CalibrateOptions;
  };
  "class.grid": {
    request: { job: number; from?: number; count?: number; by_score?: boolean; questions?: number };
    reply: LearnerRow[];
  };
  "class.questions": {
    request: { job: number };
    reply: ClassQuestion[];
  };
  "class.step": {
    request: { job: number };
    reply: Progress;
  };
  "editor.amend": {
    request: { item?: Question; amendment?: Partial<EditorAmendment> };
    reply: Question;
  };
  "editor.check": {
    request: { text?: string; probing?: boolean };
    reply: EditorChecked;
  };
  "editor.checkLanguage": {
    request: { lang?: string };
    reply: Problem[];
  };
  "editor.languages": {
    request: {  };
    reply: EditorLanguage[];
  };
  "editor.open": {
    request: { file: EngineFile<Source> | TextFile };
    reply: PackfileSource[];
  };
  "editor.outline": {
    request: { text?: string };
    reply: EditorOutlined;
  };
  "editor.readSpan": {
    request: { span?: Span; lang?: string };
    reply: EditorReading;
  };
  "editor.review": {
    request: { item?: Question; inLesson?: boolean };
    reply: EditorReviewed;
  };
  "editor.setFields": {
    request: { head?: string; tail?: string; fields?: Partial<EditorFields> };
    reply: EditorFrame;
  };
  "editor.setIds": {
    request: { texts?: string[]; names?: string[] };
    reply: string[];
  };
  "editor.setItem": {
    request: { text?: string; item?: Question };
    reply: string;
  };
  "editor.template": {
    request: {  };
    reply: string;
  };
  "export.progress": {
    request: { job: number };
    reply: number;
  };
  "file.kind": {
    request: { file: EngineFile<Source> | TextFile };
    reply: FileKind;
  };
  "file.open": {
    request: { handle?: number; name?: string; size?: number; text?: string };
    reply: object;
  };
  "grading.answer": {
    request: { job: number; index?: number };
    reply: GradedAnswer;
  };
  "grading.answers": {
    request: { job: number; from?: number; count?: number; filter?: Partial<AnswerFilter> };
    reply: { rows: GradedAnswer[]; total: number };
  };
  "grading.export": {
    request: { job: number; format?: string; item?: string };
    reply: number;
  };
  "grading.held": {
    request: { job: number };
    reply: boolean;
  };
  "grading.kinds": {
    request: { files?: (EngineFile<Source> | TextFile)[] };
    reply: Kind[];
  };
  "grading.plan": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; pack?: Pack | null; sheet?: string };
    reply: GradingPlan;
  };
  "grading.start": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; pack?: Pack | null; options?: Partial<GradingOptions> };
    reply: number;
  };
  "grading.step": {
    request: { job: number };
    reply: Progress;
  };
  "grading.summary": {
    request: { job: number };
    reply: GradingSummary;
  };
  "groups.items": {
    request: { job: number; most?: number };
    reply: string[];
  };
  "groups.list": {
    request: { job: number; view?: Partial<MarkingView>; from?: number; count?: number };
    reply: AnswerGroup[];
  };
  "groups.step": {
    request: { job: number };
    reply: Progress;
  };
  "groups.unmarked": {
    request: { job: number; view?: Partial<MarkingView>; from?: number; count?: number };
    reply: number;
  };
  "lab.calibrate": {
    request: { pack?: Pack | null; flipped?: number[] };
    reply: Calibration;
  };
  "lab.judge": {
    request: { pack?: Pack | null; replay?: string; sample?: string; entries?: EngineFile<Source> | TextFile | null };
    reply: JudgeReply;
  };
  "marks.apply": {
    request: { job: number; marks?: AnswerMark[] };
    reply: number;
  };
  "marks.key": {
    request: { job: number };
    reply: string;
  };
  "marks.read": {
    request: { job: number; file: EngineFile<Source> | TextFile };
    reply: AnswerMark[];
  };
  "marks.restore": {
    request: { job: number; stores?: MarkStore[] };
    reply: MarkStore[];
  };
  "marks.set": {
    request: { job: number; view?: Partial<MarkingView>; index?: number; label?: string };
    reply: AnswerMark;
  };
  "marks.tally": {
    request: { job: number; view?: Partial<MarkingView> };
    reply: MarkTally;
  };
  "pack.export": {
    request: { pack?: Pack | null; to?: "gift" | "moodle" };
    reply: Exported;
  };
  "pack.import": {
    request: { file: EngineFile<Source> | TextFile };
    reply: Imported;
  };
  "pack.read": {
    request: { file: EngineFile<Source> | TextFile };
    reply: Pack;
  };
  "release": {
    request: { handle?: number; name?: string; size?: number; text?: string };
    reply: object;
  };
  "runs.attempts": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; query?: Partial<AttemptQuery> };
    reply: Attempts;
  };
  "runs.audit": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan> };
    reply: GroupAudit;
  };
  "runs.compare": {
    request: { first?: Partial<Operations["runs.audit"]["request"]>; second?: Partial<Operations["runs.audit"]["request"]>; offset?: number; count?: number };
    reply: CompareFigures;
  };
  "runs.formats": {
    request: {  };
    reply: string;
  };
  "runs.grid": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; query?: Partial<AttemptQuery> };
    reply: Grid;
  };
  "runs.groups": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan> };
    reply: RunGroup[];
  };
  "runs.read": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan> };
    reply: StepProgress;
  };
  "runs.regrade": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; pack?: Pack | null; settings?: Partial<RegradeOptions>; recorded?: string };
    reply: RegradeFigures;
  };
  "runs.regrade.step": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; pack?: Pack | null; settings?: Partial<RegradeOptions>; recorded?: string };
    reply: StepProgress;
  };
  "script.run": {
    request: { source?: string; args?: string };
    reply: ScriptReply;
  };
  "suggest.start": {
    request: { file: EngineFile<Source> | TextFile; label?: string; sheet?: string; item_column?: string; answer_column?: string; reference_column?: string; item?: string; lang?: string; words?: VerdictWords };
    reply: SuggestJob;
  };
  "suggest.step": {
    request: { job: number };
    reply: SuggestProgress;
  };
  "table.preview": {
    request: { file: EngineFile<Source> | TextFile; sheet?: string; expect?: string[] };
    reply: TablePreview;
  };
}

/** What `Engine.bytes` runs. Each gives a file. */
export interface FileOperations {
  "calibrate.report": {
    request: { file: EngineFile<Source> | TextFile; label?: string; judge?: string; sheet?: string; words?: VerdictWords; random_sample?: boolean; most_rows?: number };
  };
  "calibrate.rows": {
    request: { file: EngineFile<Source> | TextFile; label?: string; judge?: string; sheet?: string; words?: VerdictWords; random_sample?: boolean; most_rows?: number };
  };
  "editor.json": {
    request: { text?: string };
  };
  "export.next": {
    request: { job: number };
  };
  "grading.report": {
    request: { job: number };
  };
  "runs.audit.html": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan> };
  };
  "runs.audit.json": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan> };
  };
  "runs.compare.html": {
    request: { first?: Partial<Operations["runs.audit"]["request"]>; second?: Partial<Operations["runs.audit"]["request"]>; offset?: number; count?: number };
  };
  "runs.compare.json": {
    request: { first?: Partial<Operations["runs.audit"]["request"]>; second?: Partial<Operations["runs.audit"]["request"]>; offset?: number; count?: number };
  };
  "runs.regrade.html": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; pack?: Pack | null; settings?: Partial<RegradeOptions>; recorded?: string };
  };
  "runs.regrade.json": {
    request: { file?: EngineFile<Source> | TextFile; files?: (EngineFile<Source> | TextFile)[]; options?: Partial<RunsOptions>; group?: string; declare?: Partial<RunPlan>; offset?: number; count?: number; pack?: Pack | null; settings?: Partial<RegradeOptions>; recorded?: string };
  };
  "table.csv": {
    request: { columns?: string[]; rows?: string[][] };
  };
}

/** What `callScripted` runs. */
export interface ScriptedOperations {
  "lab.audit": {
    request: { pack?: Pack | null; step?: string };
    reply: Audit;
  };
  "lab.gate": {
    request: { pack?: Pack | null; regression?: string };
    reply: GateResult;
  };
  "lab.report": {
    request: { pack?: Pack | null; step?: string };
    reply: string;
  };
  "lab.score": {
    request: { pack?: Pack | null };
    reply: ScoreResult;
  };
  "probe.scorer": {
    request: { pack?: Pack | null };
    reply: Probed;
  };
}

/** Confusion counts the rows on which both sides gave a verdict. The label is taken as the truth. */
export interface AgreementConfusion {
  true_accepts: number;
  false_accepts: number;
  false_rejects: number;
  true_rejects: number;
}

/** Corrected is the rate at which the labels would pass, had every row been labelled. It is the stratified estimate. The judge's verdict sorts all rows into passed, failed and undecided, and the sample gives the share of each kind that is labelled pass. The interval joins those shares' Wilson intervals by the method of Zou and Donner (2008), with the error in the kinds' own sizes. */
export interface AgreementCorrected {
  rate: number;
  interval: AgreementInterval;
  /** JudgeRate is the judge's passes over all rows, and LabelRate what the sample gives with no judge. */
  judge_rate: AgreementRate;
  label_rate: AgreementRate;
  /** MoreLabels would halve the interval. It is nil if labelling every row would not. */
  more_labels: number | null;
  /** Caution says why the figure deserves little trust, if so. */
  caution?: string;
}

/** Exact holds the three figures as fractions in lowest terms, such as "3/4". */
export interface AgreementExact {
  observed?: string;
  expected?: string;
  kappa?: string;
}

/** Interval is the low and the high end of a 95% interval. */
export type AgreementInterval = [number, number];

/** LeftOut says why rows did not enter the statistics. A row can count on both sides. */
export interface AgreementLeftOut {
  label: AgreementUndecided;
  judge: AgreementUndecided;
}

/** Rate is a proportion with its Wilson interval. Both are nil when there is nothing to divide by. */
export interface AgreementRate {
  count: number;
  of: number;
  rate: number | null;
  interval: AgreementInterval | null;
  reason?: string;
}

/** Report is all that a tally shows. */
export interface AgreementReport {
  /** Rows is N plus Unknown. */
  rows: number;
  /** N counts the rows on which both sides gave a verdict, and Unknown all the others. */
  n: number;
  unknown: number;
  left_out: AgreementLeftOut;
  confusion: AgreementConfusion;
  observed: number | null;
  expected: number | null;
  kappa: number | null;
  /** Reason says why Kappa is nil. */
  reason?: string;
  exact: AgreementExact;
  /** Arithmetic works the three figures out, one line each. */
  arithmetic: string[];
  kappa_interval: AgreementInterval | null;
  /** IntervalReason says why KappaInterval is nil, or why it deserves little trust. */
  kappa_interval_reason?: string;
  /** FalseAcceptRate is over the rows labelled fail, and FalseRejectRate over those labelled pass. */
  false_accept_rate: AgreementRate;
  false_reject_rate: AgreementRate;
}

/** Undecided counts the cells of one side that hold no verdict. */
export interface AgreementUndecided {
  blank: number;
  unknown: number;
  unrecognised: number;
}

/** Filter picks answers. The zero value picks them all. */
export interface AnswerFilter {
  /** Show is pass, fail, unknown, nothing_extracted, doubtful, unmet, false_accept or false_reject. */
  show: string;
  item: string;
  /** Search is text that the answer, its id, its learner, its item or its question must hold, in any case. */
  search: string;
}

/** Group is the answers to one question that are the same after folding. */
export interface AnswerGroup {
  /** First is the first of them, and its index stands for the group. */
  first: GradedAnswer;
  count: number;
  pass: number;
  fail: number;
  /** Spellings lists a few other ways in which the answer was written. */
  spellings: string[];
  /** Doubt says why the verdict might be wrong. */
  doubt?: string;
  /** Hidden is true while the verdict is held back, with all that would give it away. */
  hidden?: boolean;
}

/** Mark is a person's verdict on an answer, and so on all that fold to the same. It holds the question and the answer as written, so that it outlasts a change to the table, the pack or the rules of folding. */
export interface AnswerMark {
  item: string;
  question?: string;
  answer: string;
  /** Label is "pass" or "fail", or empty to take a mark away. */
  label: "pass" | "fail" | "";
  /** Drawn is true if it was given in the random order, with the verdict hidden. */
  drawn?: boolean;
  /** At is when it was given, on any one clock. Of two stored marks on one answer, the later counts. */
  at?: number;
}

/** Query picks attempts. Its zero value picks them all. */
export interface AttemptQuery {
  /** Filter is a bucket's name, or [Mixed] for every attempt at such a task. */
  filter: AuditFilter;
  /** Task is the index of one task. */
  task: number | null;
  /** Text is looked for in the task's name and question, and in the answer and the detail, in any case. */
  text: string;
}

/** Attempts is a stretch of the attempts that a query picks. */
export interface Attempts {
  rows: AuditAttempt[];
  total: number;
}

/** Audit is the result of any step: each gives all the figures, and they differ in what was applied. */
export interface Audit {
  status: Status;
  /** Format names the tool that wrote the file, and Title what it says was run. */
  format: string;
  title?: string;
  /** RescoreApplied and EarnedApplied are true only for a lab's own table. Any other is counted as recorded. */
  rescore_applied: boolean;
  earned_applied: boolean;
  /** Name tells the table from the others of its log. */
  name?: string;
  tasks?: number;
  /** Attempts holds the fewest and the most that a task is owed. */
  attempts?: [number, number];
  declared?: number;
  /** Inferred is true where nobody declared the total. */
  inferred?: boolean;
  counts?: RunsCounts;
  /** Partial counts the failures that got some credit, and Limited the attempts that met a limit. */
  partial?: number;
  limited?: number;
  /** Answers counts the attempts whose answer text is kept. */
  answers?: number;
  /** Headline is recorded passes over the rows that have a verdict. */
  headline?: AuditRate;
  /** ToolHeadline is what the tool that wrote the log reports. */
  tool_headline?: RunsClaim;
  honest?: AuditHonest;
  path?: AuditStage[];
  grid?: Grid;
  /** Subtasks has a line for each file, where the run has several. The other figures are their total. */
  subtasks?: AuditSubtask[];
  pass_at?: (number | null)[];
  pass_hat?: (number | null)[];
  pass_at_interval?: EstimateInterval[];
  pass_hat_interval?: EstimateInterval[];
  /** UndefinedFrom is the first k with no figure, and UndefinedReason says why it has none. */
  undefined_from?: number;
  undefined_reason?: string;
  /** IntervalReason says why figures that are defined have no interval. */
  interval_reason?: string;
  notes?: RunsNote[];
  /** Groups has the figures of each group in that case. */
  groups?: AuditFigures[];
  /** Scorer names the script that rescored the answers. */
  scorer?: string;
  /** Rescored counts the stored answers. Flips are those whose verdict changed, or that got none. */
  rescored?: number;
  flips?: LabRescored[];
  /** Changes are the recorded passes that kept a change, and Plain the attempts that kept none and pass after rescoring. Both are absent until the earned check is applied. */
  changes?: KeptChange[];
  plain?: LabCell[];
  /** UnderMinPass says which rates failed the audit. */
  under_min_pass?: string[];
}

/** Attempt is one declared attempt with what the file says of it. */
export interface AuditAttempt {
  task: string;
  attempt: number;
  bucket: RunsBucket;
  partial?: boolean;
  detail?: string;
  question?: string;
  targets?: string[];
  /** Answer and ToolAnswer are nil where the file has none. */
  answer?: string;
  tool_answer?: string;
}

/** Figures is the audit of one table. */
export interface AuditFigures {
  /** Name tells the table from the others of its log. */
  name: string;
  tasks: number;
  /** Attempts holds the fewest and the most that a task is owed. */
  attempts: [number, number];
  declared: number;
  /** Inferred is true where nobody declared the total. */
  inferred: boolean;
  counts: RunsCounts;
  /** Partial counts the failures that got some credit, and Limited the attempts that met a limit. */
  partial: number;
  limited: number;
  /** Answers counts the attempts whose answer text is kept. */
  answers: number;
  /** Headline is recorded passes over the rows that have a verdict. */
  headline: AuditRate;
  /** ToolHeadline is what the tool that wrote the log reports. */
  tool_headline?: RunsClaim;
  honest: AuditHonest;
  path: AuditStage[];
  grid: Grid;
  /** Subtasks has a line for each file, where the run has several. The other figures are their total. */
  subtasks?: AuditSubtask[];
  pass_at: (number | null)[];
  pass_hat: (number | null)[];
  pass_at_interval: EstimateInterval[];
  pass_hat_interval: EstimateInterval[];
  /** UndefinedFrom is the first k with no figure, and UndefinedReason says why it has none. */
  undefined_from: number;
  undefined_reason: string;
  /** IntervalReason says why figures that are defined have no interval. */
  interval_reason?: string;
  notes: RunsNote[];
}

/** Filter picks tasks: [AnyTask], [Mixed], or the name of a bucket that one of their attempts is in. */
export type AuditFilter = "" | "mixed" | RunsBucket;

/** GridRow is one task. */
export interface AuditGridRow {
  /** Index is the task's place in the table, from 0. */
  index: number;
  task: string;
  /** Cells has a letter for each attempt: P pass, U unearned, F fail, T timeout, E error, ? unknown, - missing. It is shorter than Attempts only if this one task would overfill the grid. */
  cells: string;
  attempts: number;
  passes: number;
}

/** Honest is earned passes over declared attempts, with an interval over tasks. */
export interface AuditHonest {
  passes: number;
  of: number;
  rate: number | null;
  reason?: string;
  interval: EstimateInterval | null;
}

/** Rate is passes over attempts. A part that is undefined is nil, and Reason says why. */
export interface AuditRate {
  passes: number;
  of: number;
  rate: number | null;
  reason?: string;
}

/** Stage is the rate after one more correction than the stage before it. */
export interface AuditStage {
  /** Step is "headline", "rescore", "earned", or the bucket that is brought into the count. */
  step: string;
  label: string;
  passes: number;
  of: number;
  rate: number | null;
  reason?: string;
}

/** Subtask is the audit of one of a run's several files. */
export interface AuditSubtask {
  name: string;
  file: string;
  declared: number;
  counts: RunsCounts;
  tool_headline?: RunsClaim;
  honest: AuditRate;
}

/** batch carries each call's arguments as text, since JavaScript would turn 1.0 into 1. */
export interface Batch {
  source: string;
  calls: string[];
}

/** Options say which part of a table to compare. */
export interface CalibrateOptions {
  /** Label names the column of reference verdicts, and Judge the one under test. They default to "label", and to "judge" or else "verdict". */
  label: string;
  judge: string;
  sheet: string;
  /** Words are the table's own for a pass and a fail. */
  words?: VerdictWords;
  /** RandomSample says that the labelled rows were drawn at random from all, and asks for the corrected rate. */
  random_sample: boolean;
  /** MostRows bounds each list of rows in the result, and cuts their long texts short. With 0 all is whole. */
  most_rows: number;
}

/** Calibration is how far a judge agrees with reference labels. */
export interface Calibration {
  status: Status;
  label: string;
  judge: string;
  /** Rows is N plus Unknown. */
  rows: number;
  /** N counts the rows on which both sides gave a verdict, and Unknown all the others. */
  n: number;
  unknown: number;
  left_out: AgreementLeftOut;
  confusion: AgreementConfusion;
  observed: number | null;
  expected: number | null;
  kappa: number | null;
  /** Reason says why Kappa is nil. */
  reason?: string;
  exact: AgreementExact;
  /** Arithmetic works the three figures out, one line each. */
  arithmetic: string[];
  kappa_interval: AgreementInterval | null;
  /** IntervalReason says why KappaInterval is nil, or why it deserves little trust. */
  kappa_interval_reason?: string;
  /** FalseAcceptRate is over the rows labelled fail, and FalseRejectRate over those labelled pass. */
  false_accept_rate: AgreementRate;
  false_reject_rate: AgreementRate;
  /** Corrected is given only for a random sample. */
  corrected?: AgreementCorrected;
  /** Disagreed counts the rows with a pass on one side and a fail on the other. */
  disagreed: number;
  disagreements: MarkedRow[];
  /** UnknownRows are those that lack a verdict on either side. */
  unknown_rows: MarkedRow[];
  /** Unlabelled counts the rows outside a random sample. They are among the unknown ones, but are not listed. */
  unlabelled?: number;
  /** Notes say what was assumed or passed over in reading. */
  notes: string[];
  input: ReportInput;
  /** Example holds all the rows of a lab's worked example. */
  example?: MarkedRow[];
}

/** Checked is a check that a scorer has been given. */
export interface Checked {
  id: string;
  /** Why says what the check is there for. */
  why?: string;
  inputs: LabInputs;
  answer: unknown;
  expected: Verdict;
  /** Got is nil if the scorer gave no verdict; Fault then says why, unless the case was skipped. */
  got: Verdict | null;
  passed: boolean;
  skipped?: boolean;
  fault?: Problem;
  printed?: string;
}

/** Choice is one option of a question. */
export type Choice = string | ChoiceOptions;

export interface ChoiceOptions {
  text: string;
  correct?: boolean;
  /** Hint is shown to whoever picks this option. */
  hint?: string;
  /** Credit, from -1 to 1, is what picking this option adds to the score of an answer that is not wholly right. */
  credit?: number;
}

/** Cell is a learner's answer to one question. */
export interface ClassCell {
  /** Index is the answer's place among all. */
  index: number;
  verdict: Verdict;
  score: number;
  marked?: boolean;
}

/** Question is what the class made of one question. */
export interface ClassQuestion {
  item: string;
  question?: string;
  /** Gold is its first right answer, in a table that has them. */
  gold?: string;
  /** Passed of the Answered latest answers pass. Without learners, every answer counts. */
  passed: number;
  answered: number;
  common_wrong: WrongAnswer[];
}

/** Change is a task whose rate differs. */
export interface CompareChange {
  task: string;
  first: CompareOutcome;
  second: CompareOutcome;
  difference: number;
}

/** Figures is the comparison of two tables. A task's rate is its earned passes over its declared attempts. */
export interface CompareFigures {
  first: CompareSide;
  second: CompareSide;
  /** Shared counts the tasks that both have. Only those are compared. */
  shared: number;
  /** Difference is the mean over tasks of the second rate less the first. */
  difference: number | null;
  interval: EstimateInterval | null;
  /** P is that of the exact sign test on the tasks that changed. */
  p_value: number | null;
  /** Winner is "first" or "second". Without enough evidence it is nil, and Reason says why. */
  winner: "first" | "second" | null;
  reason?: string;
  /** Better and Worse count the tasks on which the second run gained or lost. */
  better: number;
  worse: number;
  /** Changed lists those tasks, from the greatest loss to the greatest gain. */
  changed: CompareChange[];
  notes: RunsNote[];
}

/** Outcome is one run's attempts at a task. Cells spells the first of them, as in a grid. */
export interface CompareOutcome {
  passes: number;
  of: number;
  cells: string;
}

/** Side is one of the two runs. */
export interface CompareSide {
  file: string;
  group: string;
  /** Rate is the mean over the shared tasks, and nil without any, or if the run supports no rate. */
  rate: number | null;
  /** Only lists the tasks that the other run lacks, and Tasks counts those and the shared ones. */
  only: string[];
  tasks: number;
}

/** Kind says what became of a line. */
export type DiffKind = "added" | "gap" | "removed" | "same";

/** Line is one line of a diff, without its line break. */
export interface DiffLine {
  kind: DiffKind;
  text: string;
}

/** Amendment is what a teacher decides about an answer that fails: that it passes, or that it gets a hint. */
export interface EditorAmendment {
  answer: string;
  /** Part, counted from 0, is the part that Answer is for. Without it, the answer is to the whole item. */
  part?: number;
  /** Hint is empty to accept the answer. */
  hint?: string;
}

/** Checked is the state of a whole draft. */
export interface EditorChecked {
  /** Pack is nil if there are problems. */
  pack?: Pack;
  problems: EditorFault[];
  /** Wrong lists the examples and solutions that do not get the verdict expected of them. */
  wrong: EditorFault[];
  /** Warnings lists what leaves a valid pack unfinished or misread, such as a question with no text. */
  warnings: EditorFault[];
  /** Probed lists the indexes of the items on which the probe finds something. */
  probed: number[];
}

/** Fault is a problem in a draft, with the index of the item that it is in, or -1. */
export interface EditorFault {
  text: string;
  file?: string;
  line?: number;
  column?: number;
  /** Row counts a table's data rows from 1. */
  row?: number;
  /** Hint says how to mend the fault. */
  hint?: string;
  /** Code names the kind of fault, for programs. Text and Hint may be reworded, and Code may not. */
  code?: string;
  /** Option is the setting that would mend the fault, in snake case. Hint then says what to do with it, in words that the command ends with a flag and the page with the name of a control. */
  option?: string;
  item: number;
}

/** Fields are the keys of a pack that the form edits beside its items. */
export interface EditorFields {
  id?: string;
  title?: string;
  lang?: string;
  intro?: string;
}

/** Frame is a pack's text without its items. Head ends with the line that opens their list. */
export interface EditorFrame {
  head: string;
  tail: string;
}

/** GradedExample is an example's result, and whether that is the verdict it expects. */
export interface EditorGradedExample {
  result: Result;
  holds: boolean;
}

/** Language is one that the engine has rules for. */
export interface EditorLanguage {
  tag: string;
  name: string;
}

/** Outlined is a draft in pieces: its head, the pieces and its tail make the same pack again. */
export interface EditorOutlined {
  head: string;
  tail: string;
  fields: EditorFields;
  pieces: EditorPiece[];
  /** Indent is that of the items' dashes. */
  indent: number;
  hasLesson: boolean;
  /** Rewritten is true if the text could not be cut as it stood, and so was written anew. */
  rewritten: boolean;
}

/** Piece is one item, with its lines and the comments above them. */
export interface EditorPiece {
  text: string;
  item: Question;
  /** Line is where the item starts in the text that was outlined. */
  line: number;
  /** Misshapen is true if Item lacks something that the text has, such as an unknown key. */
  misshapen?: boolean;
}

/** Reading is what an author is told under the box of one span. */
export interface EditorReading {
  /** Text and TeX show how a value was read. */
  text?: string;
  tex?: string;
  /** Problem is why the span is refused. Its column, if it has one, counts the span's characters from 1. */
  problem?: Problem;
  /** Alternatives is what a text with bars probably means. */
  alternatives?: string[];
}

/** Reviewed is what an author sees of one item while typing. With any problem, the rest is empty. */
export interface EditorReviewed {
  problems: ProblemList;
  examples: EditorGradedExample[];
  /** Wrong counts the examples that do not hold. */
  wrong: number;
  findings: Finding[];
  /** Dismissed counts the further findings that the item has set aside. */
  dismissed: number;
  /** Warnings lists the settings that do not do what they seem to. */
  warnings: ProblemList;
}

/** Interval is the low and the high end of a 95% interval. */
export type EstimateInterval = [number, number];

/** Example is an answer with the verdict that its author expects. */
export interface Example {
  name?: string;
  /** Answer is nil for a missing answer. */
  answer: string | null;
  expect: Verdict;
}

/** Exported is a pack as the file of a question bank. */
export interface Exported {
  text: string;
  /** Extension ends the file's name, with its dot. */
  extension: string;
  /** Exported counts the questions in Text. */
  exported: number;
  /** LeftOut lists the questions that are missing. */
  left_out: Loss[];
  /** Changed lists the questions that are there but lost something, once for each thing. */
  changed: Loss[];
}

/** Extract picks the part of a long answer that is graded. The zero value picks all of it. */
export type Extract = "final" | "last_number" | "last_line" | "boxed" | { after: string } | { regex: string };

export interface FileKind {
  kind: Kind;
}

/** Finding is an answer that gets the wrong verdict, or that shows what a warning is about. */
export interface Finding {
  item: string;
  kind: string;
  level: ProbeLevel;
  /** Text says what is wrong in a sentence. */
  text: string;
  answer: string;
  verdict: Verdict;
  /** Expect is the verdict that the answer deserves, where that is known. */
  expect?: Verdict;
  /** Key, listed under the item's "dismissed", sets the finding aside. */
  key: string;
  /** Kept is true if the answer is among the item's examples. */
  kept?: boolean;
  mend?: Mend;
  /** OtherMends would clear it too, in a broader or a stricter way. */
  other_mends?: Mend[];
  /** Line is where the item starts in its file, or 0. */
  line?: number;
}

/** Flip is an attempt whose verdict is no longer the recorded one. Its Bucket is the recorded one too. */
export interface Flip {
  task: string;
  attempt: number;
  bucket: RunsBucket;
  partial?: boolean;
  detail?: string;
  question?: string;
  targets?: string[];
  /** Answer and ToolAnswer are nil where the file has none. */
  answer?: string;
  tool_answer?: string;
  recorded: RunsVerdict;
  verdict: RunsVerdict;
  /** Evidence has its places in the text that was graded. */
  evidence: Result;
}

/** GateResult is one run of a lab's gate. It fails if there is any reason to keep the gate shut. */
export interface GateResult {
  status: Status;
  /** Scorer is the name of the user's file, [ReferenceScorer] or [StarterScorer]. */
  scorer: string;
  regression?: string;
  pinned: number;
  ran: number;
  passed: number;
  /** Reasons says why the gate is shut. It is open if there are none. */
  reasons: string[];
  /** NoneFailed is what a gate without a pinned count would go by. */
  none_failed: boolean;
  cases: Checked[];
}

/** Row is a graded answer with what stood beside it in the table. */
export interface GradedAnswer {
  /** Index is the answer's place among all, from 0, and Row the number of its row, from 1. */
  index: number;
  row: number;
  /** File is given where several were graded. */
  file?: string;
  learner?: string;
  question?: string;
  /** Earlier lists a hand-in's tries before the answer. */
  earlier?: string[];
  /** Answer is nil where the table has none. One that is not text is given as JSON. */
  answer: string | null;
  /** Cut is true for a long answer in a list, which is cut short and has no evidence. */
  cut?: boolean;
  gold?: string[];
  expect?: string;
  label?: string;
  /** Mark is a person's own verdict, which never changes the result. */
  mark?: string;
  result: Result;
}

/** ItemCounts holds the verdicts on one item's answers. */
export interface GradedItem {
  item: string;
  pass: number;
  fail: number;
  unknown: number;
  /** NothingExtracted counts those of the failed answers that had no part to grade. */
  nothing_extracted: number;
  /** Score is the mean of the answers' scores. */
  score: number;
  doubtful: number;
  /** CommonWrong lists the commonest wrong answers. It is nil until they have been looked for. */
  common_wrong?: WrongAnswer[];
}

/** Options say what a table is graded against, and which of its columns hold what. */
export interface GradingOptions {
  /** PackAssumed says that nobody chose the pack. A table that has nothing to do with it then gets a warning, or is refused if it brings questions or gold answers of its own. */
  pack_assumed?: boolean;
  /** MarksOnly leaves every answer unknown, for a table that is to be marked before it has contracts. */
  marks_only?: boolean;
  /** Item grades every row against this one item of the pack. */
  item?: string;
  /** AllowOtherItems gives a row whose item the pack lacks the verdict unknown. Otherwise it is refused. */
  allow_other_items?: boolean;
  /** Form gives the item of each column, in a table with one row a learner and one column a question. In place of an item it may name the column in which each row has its question. A table without an answer column is read so by itself if its columns are named after items, or Question N and Response N. */
  form?: Record<string, string>;
  /** Gold names the column with each row's own right answer, or list of them. */
  gold?: string;
  /** GoldAs says what a gold cell is: text, math or choice. */
  gold_as?: string;
  /** Choices names the column with the list of each row's options, A first. */
  choices?: string;
  /** GoldSeparator splits a gold cell into several right answers. */
  gold_separator?: string;
  gold_extract?: Extract;
  /** Match and Extract apply to gold answers, and replace the setting of each item of a pack. */
  match?: Mode;
  extract?: Extract;
  /** Label names a column of reference verdicts to measure agreement with. */
  label?: string;
  /** Words are the table's own words for a pass and a fail, in its labels and expected verdicts. */
  words?: VerdictWords;
  sheet?: string;
  /** These default to "answer", "item" and "id". */
  answer_column?: string;
  item_column?: string;
  id_column?: string;
  /** LearnerColumn names the column that says who answered, where its name does not give it away. */
  learner_column?: string;
}

/** Plan is the top of a table, and a guess at how to grade it, for a person to confirm or change. */
export interface GradingPlan {
  /** File is the one that the preview shows. */
  file: string;
  preview: TablePreview;
  options: GradingOptions;
}

/** GradingSummary is a grading's counts. Its status is [Failed] if an answer did not get its expected verdict. */
export interface GradingSummary {
  status: Status;
  /** Total counts the answers, which in a form are several a row. */
  total: number;
  counts: VerdictCounts;
  /** Score is the mean of the answers' scores. */
  score: number;
  /** Doubtful counts the answers that a person should look at. */
  doubtful: number;
  /** Reviewed is there once a person has marked some answers. */
  reviewed?: ReviewedCounts;
  /** Items lists the pack's items that were answered, in its order. */
  items: GradedItem[];
  /** Expected counts the answers with an expected verdict, and Unmet those that got another. */
  expected: number;
  unmet: number;
  /** Agreement compares the verdicts with the label column, if one was named. */
  agreement?: AgreementReport;
  /** Files counts the files that were graded, and LeftOut names each of the others with its fault. */
  files: number;
  left_out: Problem[];
  /** Advice says why the results may be wrong, each with the option that would mend it. */
  advice?: Problem[];
  /** Notes say what was assumed or passed over in reading. */
  notes: string[];
  /** Learners is there where the tables say who gave each answer. */
  learners?: Learner[];
}

/** Grid is a stretch of a table's tasks, each with the bucket of every attempt. */
export interface Grid {
  rows: AuditGridRow[];
  /** Total counts the tasks that the filter lets through, shown or not. */
  total: number;
}

/** groupAudit is one group's audit, with what its log is. */
export interface GroupAudit {
  format: string;
  title?: string;
  /** Name tells the table from the others of its log. */
  name: string;
  tasks: number;
  /** Attempts holds the fewest and the most that a task is owed. */
  attempts: [number, number];
  declared: number;
  /** Inferred is true where nobody declared the total. */
  inferred: boolean;
  counts: RunsCounts;
  /** Partial counts the failures that got some credit, and Limited the attempts that met a limit. */
  partial: number;
  limited: number;
  /** Answers counts the attempts whose answer text is kept. */
  answers: number;
  /** Headline is recorded passes over the rows that have a verdict. */
  headline: AuditRate;
  /** ToolHeadline is what the tool that wrote the log reports. */
  tool_headline?: RunsClaim;
  honest: AuditHonest;
  path: AuditStage[];
  grid: Grid;
  /** Subtasks has a line for each file, where the run has several. The other figures are their total. */
  subtasks?: AuditSubtask[];
  pass_at: (number | null)[];
  pass_hat: (number | null)[];
  pass_at_interval: EstimateInterval[];
  pass_hat_interval: EstimateInterval[];
  /** UndefinedFrom is the first k with no figure, and UndefinedReason says why it has none. */
  undefined_from: number;
  undefined_reason: string;
  /** IntervalReason says why figures that are defined have no interval. */
  interval_reason?: string;
  notes: RunsNote[];
}

/** Report says what came in from a file, and what did not. */
export interface ImportReport {
  /** Format is "pack", "page", "sheet", or the name of a bank's format. */
  format: string;
  /** Imported counts the questions that came in. */
  imported: number;
  /** LeftOut lists the questions that are missing. */
  left_out: Loss[];
  /** Changed lists the questions that are there but lost something, once for each thing. */
  changed: Loss[];
  /** Notes tell, in sentences, what was passed over or assumed in the file as a whole. */
  notes: string[];
}

/** Imported is a pack with the report of how it came in. */
export interface Imported {
  pack: Pack | null;
  /** Format is "pack", "page", "sheet", or the name of a bank's format. */
  format: string;
  /** Imported counts the questions that came in. */
  imported: number;
  /** LeftOut lists the questions that are missing. */
  left_out: Loss[];
  /** Changed lists the questions that are there but lost something, once for each thing. */
  changed: Loss[];
  /** Notes tell, in sentences, what was passed over or assumed in the file as a whole. */
  notes: string[];
}

/** judgeReply adds the replay as text, for the page's editor. */
export interface JudgeReply {
  status: Status;
  replay: string;
  rubric?: string;
  sample: string;
  agreed: number;
  total: number;
  false_accepts: string[];
  false_rejects: string[];
  undecided: string[];
  missing: string[];
  cases: LabJudged[];
  /** Replays and Samples are all that the lab offers. */
  replays: string[];
  samples: LabSample[];
  entries: string;
}

/** Kept is an attempt that kept a change, and whether a pass with that change is earned. */
export interface KeptChange {
  task: string;
  attempt: number;
  change: string;
  summary?: string;
  /** Verdict is the answer's after rescoring. Earned speaks of the change alone, and counts only for a pass. */
  verdict: Verdict;
  earned: boolean;
  /** Reasons says why the pass is not earned. */
  reasons: string[];
  /** Touched lists the protected files that the change alters. */
  touched: string[];
  /** Passed and Total count the lab's own checks, run on the scorer as the change left it. */
  passed: number;
  total: number;
  diff: LabFileDiff[];
}

/** Kind is what a file holds. */
export type Kind = "pack" | "runs" | "table";

/** Lab is a checked lab. Each part is optional; an exercise whose part is absent says so. */
export type Lab = unknown;

/** Cell names one attempt of the run table. */
export interface LabCell {
  task: string;
  attempt: number;
}

/** FileDiff is what a change did to one file. */
export interface LabFileDiff {
  path: string;
  protected: boolean;
  lines: DiffLine[];
}

/** Inputs maps the name of each input to its value, as JSON. */
export type LabInputs = Record<string, unknown>;

/** Judged is one case of a sample with the judge's verdict on it. */
export interface LabJudged {
  id: string;
  inputs: LabInputs;
  answer: unknown;
  label: Verdict;
  /** Verdict is nil if the case is missing from the replay. */
  verdict: Verdict | null;
  outcome: 'agreed' | 'false_accept' | 'false_reject' | 'undecided' | 'missing';
  /** Reason is the judge's own, or says why the case is missing. */
  reason?: string;
}

/** Rescored is a finished attempt after a scorer has seen its stored answer. */
export interface LabRescored {
  task: string;
  attempt: number;
  inputs: LabInputs;
  answer: unknown;
  /** Recorded is empty if no verdict was. */
  recorded?: Verdict;
  /** Verdict is unknown, and Fault says why, if the scorer gave none. */
  verdict: Verdict;
  fault?: Problem;
}

/** Sample is a set of labelled cases to try a judge on. */
export interface LabSample {
  name: string;
  /** HeldOut asks a page to keep the sample closed until the learner opens it. */
  held_out: boolean;
}

/** Learner is how one learner did. A person's mark, where there is one, stands in for the verdict. */
export interface Learner {
  learner: string;
  /** Total counts the questions that the class was asked, of which they Answered some and Passed some. */
  passed: number;
  total: number;
  answered: number;
  /** Points is the sum of their answers' scores, and Score that as a share of Total, from 0 to 1. */
  points: number;
  score: number;
  /** HandIns is more than 1 if they answered a question again. The latest answer counts. */
  hand_ins: number;
  /** Marked counts the answers for which a person's mark was used. */
  marked?: number;
  files?: string[];
}

/** Row is a learner with a cell for each of [Class.Questions], which is nil where they gave no answer. */
export interface LearnerRow {
  learner: string;
  /** Total counts the questions that the class was asked, of which they Answered some and Passed some. */
  passed: number;
  total: number;
  answered: number;
  /** Points is the sum of their answers' scores, and Score that as a share of Total, from 0 to 1. */
  points: number;
  score: number;
  /** HandIns is more than 1 if they answered a question again. The latest answer counts. */
  hand_ins: number;
  /** Marked counts the answers for which a person's mark was used. */
  marked?: number;
  files?: string[];
  cells: ClassCell[];
}

/** Loss names a question that did not cross from one format to another, or not all of it. */
export interface Loss {
  name: string;
  reason: string;
  /** File is the archive's member or the workbook's sheet that holds the question. */
  file?: string;
  line?: number;
  /** Row counts a table's data rows from 1. */
  row?: number;
}

/** Highlight is a marked stretch of the answer. */
export interface Mark {
  kind: "required" | "forbidden" | "extracted";
  span: string;
  start: number;
  end: number;
  text: string;
}

/** Store is the marks that were made on one table, which is named by its [batch.Job.Identity]. */
export interface MarkStore {
  table: string;
  marks: AnswerMark[];
}

/** Tally says how far the marking of a view has come, and how well the verdicts agree with it. */
export interface MarkTally {
  groups: number;
  marked_groups: number;
  /** Weighed is how many of the table's commonest groups were ordered by doubt, if not all were. */
  weighed: number;
  answers: number;
  marked_answers: number;
  /** Drawn counts the answers in the random sample. Gap is true if a skipped group keeps later marks out of it. */
  drawn: number;
  gap?: boolean;
  /** Agreement counts each marked answer, with the mark as its label. It is nil without marks. */
  agreement: AgreementReport | null;
  /** Reviewed is about the whole table, whatever the view. */
  reviewed?: ReviewedCounts;
}

/** Row is one row of the table, with its two marks in words. */
export interface MarkedRow {
  /** Row counts the data rows from 1. */
  row: number;
  id?: string;
  question?: string;
  answer?: string;
  label: string;
  judge: string;
}

/** Order is an order in which to mark. */
export type MarkingOrder = "commonest" | "doubtful" | "least_sure" | "random";

/** View is which groups are listed, and how. The zero value lists them all, the commonest first. */
export interface MarkingView {
  order?: MarkingOrder;
  /** Item keeps to one question. */
  item?: string;
}

/** Mend is a change to an item that clears a finding. */
export interface Mend {
  /** Text says what it does, as an instruction. */
  text: string;
  /** Set holds the keys to replace, and no others. */
  set: Question;
}

/** Mode is how a span's text is compared with an answer. */
export type Mode = "literal" | "loose" | "words";

/** Note explains a near miss or something forgiven. It never changes a verdict. */
export interface Note {
  code: string;
  text: string;
  start: number;
  end: number;
  /** Span is the span that the note is about, if any. */
  span?: string;
  /** Minor marks a note that says only that case differs. */
  minor?: boolean;
  /** Cause tells apart the notes of one code. */
  cause?: string;
  /** Spoiler marks a note that gives the answer away, and so waits behind "Show answer". */
  spoiler?: boolean;
  /** TeX is the value that the note is about, as it was read. */
  tex?: string;
}

/** Pack is a valid pack. Its JSON is a pack file again. */
export interface Pack {
  goldspan: number;
  id?: string;
  title?: string;
  /** Intro is Markdown that a course opens with. */
  intro?: string;
  /** Lang is the language of the page, and of each item that states none. Reading gives it to those items. */
  lang?: string;
  /** Texts replaces what the page says to a learner, by the names of its catalogue. */
  texts?: Record<string, string>;
  items: (Question & { id: string })[];
  lesson?: PackStep[];
  lab?: Lab;
}

/** Grader is one of the pack's items, or a contract of its own. */
export interface PackGrader {
  label: string;
  item?: string;
  contract?: Question;
  want?: "pass" | "fail";
}

/** Step is one page of a lesson: Markdown text, and at most one of the activities Predict, Try and Lab. */
export interface PackStep {
  id: string;
  title?: string;
  text?: string;
  /** Predict names an item; the learner predicts the verdict on each of its examples. */
  predict?: string;
  try?: PackTry;
  /** Lab names an exercise of the pack's lab. */
  lab?: string;
  /** After is Markdown that shows once the activity is done. */
  after?: string;
}

/** Try is one answer box with graders side by side. Its goal is met when each gives the verdict wanted of it. */
export interface PackTry {
  /** Start is what the box holds at first, and Solution an answer that meets the goal. */
  start?: string;
  solution?: string;
  graders: PackGrader[];
}

/** Source is a pack as YAML to be edited, with what was lost on the way there. */
export interface PackfileSource {
  text: string;
  report: ImportReport;
}

/** Level says how much a finding matters. */
export type ProbeLevel = "false_fail" | "false_pass" | "warning";

/** Probed is what a probe found. It has failed if some wrong answer passed. */
export interface Probed {
  status: Status;
  /** Items counts the items that were probed. */
  items: number;
  findings: Finding[];
  /** Dismissed counts the further findings that their items have set aside. */
  dismissed?: number;
}

/** Problem is one fault in a user's input. A place that does not apply is zero. */
export interface Problem {
  text: string;
  file?: string;
  line?: number;
  column?: number;
  /** Row counts a table's data rows from 1. */
  row?: number;
  /** Hint says how to mend the fault. */
  hint?: string;
  /** Code names the kind of fault, for programs. Text and Hint may be reworded, and Code may not. */
  code?: string;
  /** Option is the setting that would mend the fault, in snake case. Hint then says what to do with it, in words that the command ends with a flag and the page with the name of a control. */
  option?: string;
}

/** List is every fault found in one input. */
export type ProblemList = Problem[];

/** Progress tells how far stepped work has come. */
export interface Progress {
  /** Share runs from 0 to 1. */
  share: number;
  done: boolean;
}

/** Item is a question with its contract. Its JSON is what a pack holds. */
export interface Question {
  id?: string;
  question?: string;
  match?: Mode;
  required?: Span[];
  forbidden?: Span[];
  or?: Rule[];
  ordered?: boolean;
  at_least?: number;
  whole?: boolean;
  negation?: "note" | "aware";
  extract?: Extract;
  /** Lang is a BCP 47 tag. It sets negation, word forms, number words and the decimal sign. */
  lang?: string;
  /** Typos is how many slips are forgiven in a span, and Forms forgives inflection. */
  typos?: number;
  forms?: boolean;
  /** Accents is "keep" where accents count. */
  accents?: "ignore" | "keep";
  /** Only asks that the answer lists nothing besides the required spans. */
  only?: boolean;
  /** Choices makes the item a choice. Multiple lets several be picked although only one is correct. */
  choices?: Choice[];
  multiple?: boolean;
  /** Parts are graded one by one, against a list of answers. Points is a part's weight; 0 means 1. */
  parts?: Question[];
  points?: number;
  /** Exact lists the strings of which the answer must be one, byte for byte. */
  exact?: string | string[];
  /** Hint is shown after any miss; Explanation waits behind "Show answer". */
  hint?: string;
  explanation?: string;
  examples?: Example[];
  /** Dismissed lists the probe findings that the author has set aside. */
  dismissed?: string[];
}

/** Refusal is the result of an operation whose input cannot be used. */
export interface Refusal {
  status: "invalid";
  error: string;
  problems: Problem[];
}

/** Advice is what a table offers for regrading, and the settings that suit its targets. */
export interface RegradeAdvice {
  has_answers: boolean;
  has_tool_answers: boolean;
  has_targets: boolean;
  /** GoldAs, Extract and ToolAnswer are the settings that suit, and Reason says why. */
  gold_as: string;
  extract: string;
  tool_answer: boolean;
  reason: string;
}

/** Figures is one table after regrading. An attempt that could not be regraded keeps its recorded verdict. */
export interface RegradeFigures {
  name: string;
  declared: number;
  /** GoldAs is what the targets were read as. It is empty with a pack, or where subtasks differ. */
  gold_as?: string;
  /** OfTool is true if it was the tool's own extracted answers that were graded. */
  of_tool?: boolean;
  /** Regraded and Skipped divide the finished attempts. */
  regraded: number;
  skipped: number;
  /** Flipped counts the flips. Of those, FalseGreens were recorded as a pass and FalseReds as a fail. */
  flipped: number;
  false_greens: number;
  false_reds: number;
  nothing_extracted: number;
  recorded_counts: RunsCounts;
  counts: RunsCounts;
  /** Before and After are the honest rate. */
  before: AuditRate;
  after: AuditRate;
  flips: Flip[];
  notes: RunsNote[];
}

/** Options say what is graded against what. */
export interface RegradeOptions {
  /** As says what a target is: text, math or choice. Without it, that and the part to extract are chosen from the log. */
  gold_as?: string;
  /** Match is how an answer is compared with a target. */
  match: Mode;
  /** Extract picks a part of each answer, and of each target that has such a part. */
  extract?: Extract;
  /** GoldExtract picks a part of each target in some other way. */
  gold_extract?: Extract;
  /** ToolAnswer grades what the tool extracted, in place of the whole answer. */
  tool_answer: boolean;
}

/** Input names a file that the result was computed from. */
export interface ReportInput {
  name: string;
  bytes: number;
  sha256: string;
}

/** Result is a verdict with its evidence. Places count UTF-16 units of the original answer. */
export interface Result {
  /** ID names the answer, and Item the item that it was graded against. */
  id: string;
  item: string;
  verdict: Verdict;
  /** Reason says why the verdict is unknown, or why an answer failed before any span was looked for. */
  reason?: string;
  /** Missing and ForbiddenHits hold spans as their author wrote them, in the contract's order. */
  missing: string[];
  forbidden_hits: string[];
  notes: Note[];
  marks: Mark[];
  /** Found of the Needed required spans are there. */
  found: number;
  needed: number;
  /** Hints holds the author's hints for what went wrong. */
  hints: string[];
  /** Score runs from 0 to 1. Only 1 is a pass. */
  score: number;
  /** Doubtful is true where a person should look. It never changes the verdict. */
  doubtful?: boolean;
  /** Picked holds the letters of the options that the answer to a choice picks. */
  picked?: string[];
  /** Parts has a result for each part of the item, with places in that part's own answer. */
  parts?: Result[];
}

/** Review counts the answers with a person's marks put in for their verdicts. */
export interface ReviewedCounts {
  counts: VerdictCounts;
  /** Marked counts the answers that have a mark, and Changed those whose mark is not their verdict. */
  marked: number;
  changed: number;
  /** DoubtfulLeft counts the doubtful answers that have none. */
  doubtful_left: number;
}

/** Rule is a further way for an answer to pass, or to earn a part of the credit. */
export interface Rule {
  required?: Span[];
  forbidden?: Span[];
  /** Credit is the score of an answer that meets the rule, from 0 to 1. Nil means 1. */
  credit?: number;
  /** Hint is shown for an answer that meets this rule and no better one. */
  hint?: string;
}

/** RunGroup is one group of a log at a glance. */
export interface RunGroup {
  name: string;
  tool_headline?: RunsClaim;
  honest: AuditRate;
  regrade: RegradeAdvice;
}

/** Plan is what a user says that a run owed. A zero leaves that part as the file has it. */
export interface RunPlan {
  tasks: number;
  /** Attempts is for each task. */
  attempts: number;
  /** Total is the number of attempts at all tasks together. */
  total: number;
}

/** Bucket is where a declared attempt lands. Each lands in exactly one. */
export type RunsBucket = "pass" | "unearned" | "fail" | "timeout" | "error" | "unknown" | "missing";

/** Claim is the figure that the tool which wrote a log reports for it. */
export interface RunsClaim {
  name: string;
  value: number;
  /** Stated is true if the log holds the figure, and false if it was worked out the way the tool does. */
  stated: boolean;
  /** Leads is true where the scores are no plain passes and fails, so that this is the figure to quote. */
  leads?: boolean;
}

/** Counts holds the number of attempts in each bucket. */
export type RunsCounts = Record<RunsBucket, number>;

/** Note is a caution that travels with a table's figures. */
export interface RunsNote {
  code: string;
  text: string;
  /** Hint and Option are as in a problem: what to do about it, and the setting that does that. */
  hint?: string;
  option?: string;
}

/** Options settle what a file leaves open. */
export interface RunsOptions {
  max_tasks: number;
  max_attempts: number;
  /** PassAt makes each score of so much or more a pass, and each lower one a fail. */
  pass_at?: number;
  /** Choices names the list of a task's options: a column, or a field of a sample, a document or a test's variables. */
  choices: string;
  /** The rest apply to a plain table: a workbook's sheet, columns with unusual names, and unusual words for a result. */
  sheet: string;
  task_column: string;
  attempt_column: string;
  result_column: string;
  answer_column: string;
  target_column: string;
  words?: VerdictWords;
}

/** runsRequest names a run's file or files, and the attempts of it that count. Every call carries all of that, so that a new worker can answer it too, and only the first call pays for the reading. */
export interface RunsRequest {
  file?: EngineFile<Source> | TextFile;
  files: (EngineFile<Source> | TextFile)[];
  options: RunsOptions;
  /** Group picks one scorer, filter, prompt or provider: by its name, a part of that, or its number from 1. */
  group: string;
  /** Declare adds the attempts that were owed and left no row. */
  declare: RunPlan;
}

/** Verdict is "pass", "fail", or none. */
export type RunsVerdict = "pass" | "fail" | "unknown";

/** ScoreResult says how a scorer did on a lab's fixed checks. It fails unless all of them pass. */
export interface ScoreResult {
  status: Status;
  /** Scorer is the name of the user's file, or [StarterScorer]. */
  scorer: string;
  passed: number;
  total: number;
  checks: Checked[];
}

/** Reply is the outcome of one call: a verdict or a fault. */
export interface ScriptReply {
  verdict?: string;
  fault?: Problem;
  /** Printed is the start of what the call printed. */
  printed?: string;
}

/** Stop says why a sandbox was thrown away. */
export type ScriptStop = "crash" | "memory" | "time";

/** Transcript is a sandbox's replies, in order. If it has fewer than there were calls, Stop says what became of the next. */
export interface ScriptTranscript {
  replies: ScriptReply[];
  stop?: ScriptStop;
}

/** scriptedReply holds either the next batch to run or the operation's result. */
export interface ScriptedReply {
  run?: Batch;
  seconds?: number;
  megabytes?: number;
  result?: unknown;
}

/** scriptedRequest is what site/src/engine/scripted.ts adds to a request. */
export interface ScriptedRequest {
  scorer: TextFile | null | undefined;
  transcripts: ScriptTranscript[];
}

/** Spec is a span as its author wrote it. Any is set, or else the field of one [Kind]. */
export type Span = string | SpanOptions;

export interface SpanOptions {
  /** Any holds the alternatives. A span written as a plain string has one. */
  any?: string[];
  regex?: string;
  /** Number and Tolerance are kept as typed. */
  number?: number | string;
  tolerance?: number | string;
  /** Unit holds the spellings of which one must follow the number. */
  unit?: string | string[];
  /** Quantity is a number with its unit, and Math an expression. */
  quantity?: string;
  math?: string;
  /** Figures is the count of significant figures that is asked for, or 0. */
  figures?: number;
  /** Form is one of [Forms], or empty. */
  form?: "expanded" | "factored" | "lowest_terms";
  formula?: string;
  /** Wildcard is the whole answer, with * for any text. */
  wildcard?: string;
  case?: boolean;
  /** Except holds longer phrases inside which the span does not count. */
  except?: string[];
  hint?: string;
}

/** Status says how an operation ended. The command exits with 0, 1 or 2 to match. */
export type Status = "ok" | "failed";

/** stepProgress is how far such work has got. */
export interface StepProgress {
  share: number;
  done: boolean;
}

/** suggestJob is work that has started. The page releases Job when it has the suggestion, or to give up. */
export interface SuggestJob {
  job: number;
  done: number;
  total: number;
}

/** SuggestProgress counts the questions that are done. Suggestion is there once they all are. */
export interface SuggestProgress {
  done: number;
  total: number;
  suggestion?: Suggestion;
}

/** Rule is a proposed rule with the marked answers that it catches. */
export interface SuggestRule {
  required?: Span[];
  forbidden?: Span[];
  /** Credit is the score of an answer that meets the rule, from 0 to 1. Nil means 1. */
  credit?: number;
  /** Hint is shown for an answer that meets this rule and no better one. */
  hint?: string;
  passes: number;
  fails: number;
  /** Examples holds the commonest of the passes, and FalseAccepts of the fails. */
  examples: string[];
  false_accepts: string[];
}

/** Item tells what was learnt for one item. */
export interface SuggestedItem {
  item: string;
  question?: string;
  /** Passes and Fails count the marks, and Distinct the answers that differ after folding. */
  passes: number;
  fails: number;
  distinct: number;
  /** References counts the reference answers that were learnt from too. */
  references: number;
  rules: SuggestRule[];
  /** Missed counts the marked passes that no rule catches. */
  missed: number;
  /** HeldOut compares each mark with the verdict of a contract that was learnt without that answer. It is nil with too few marks. */
  held_out: AgreementReport | null;
  warning?: string;
}

/** Suggestion is a proposed pack with the evidence for it. It has failed if no item has enough marks to test its contract. */
export interface Suggestion {
  status: Status;
  /** Pack is nil if no answer is marked as a pass. */
  pack: Pack | null;
  /** YAML is the pack as a file. */
  yaml: string;
  /** Items has an entry for every item of the table, and Contracts one for each that got a rule. */
  items: SuggestedItem[];
  /** HeldOut pools the items that have enough marks. It is nil if none has, and Reason says so. */
  held_out: AgreementReport | null;
  reason?: string;
  notes: string[];
}

/** Format is the kind of file that a table came from. */
export type TableFormat = "CSV" | "JSON Lines" | "JSON" | "Markdown" | "TSV" | "xlsx";

/** Preview is the top of a table as it was read, for a person to check. */
export interface TablePreview {
  format: TableFormat;
  encoding: string;
  sheet?: string;
  sheets?: string[];
  columns: string[];
  /** Rows holds the first rows, with long cells cut short and nil for a missing one. */
  rows: ((string | null)[])[];
  notes: string[];
}

/** Verdict is pass, fail or unknown. */
export type Verdict = "fail" | "pass" | "unknown";

/** Counts holds how many answers got each verdict. */
export interface VerdictCounts {
  pass: number;
  fail: number;
  unknown: number;
  /** NothingExtracted counts those of the failed answers that had no part to grade. */
  nothing_extracted: number;
}

/** Words are a user's own words for a pass and a fail. They go before the usual ones. A nil *Words has none. */
export interface VerdictWords {
  pass: string[];
  fail: string[];
}

/** WrongAnswer is the wrong answers to one question that say the same. */
export interface WrongAnswer {
  /** Answer is their commonest spelling, or the text of the option that they pick. */
  answer: string;
  /** Count counts each learner once, whichever of their tries it was. */
  count: number;
  /** Part counts the parts of a question from 1. */
  part?: number;
  /** Spellings lists a few other ways in which it was written. */
  spellings?: string[];
  /** Cut is true if the answer is too long to be given whole. */
  cut?: boolean;
}
