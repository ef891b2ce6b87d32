/** An open table with all that the user has chosen for it. It outlives the view, and each grading. */

import type {
  AnswerFilter,
  Engine,
  EngineFile,
  GradingOptions,
  MarkingView,
  Pack,
  TablePreview,
} from "../../engine";
import { knownPacks, ownKey } from "../../shell/open-pack";
import { lessons } from "../../shell/page";
import { storedPack } from "../../widgets/draft/stored-pack";
import type { Setup } from "./job";
import type { Learning } from "./learning";

export type Tab = "answers" | "class" | "label" | "suggest";

export interface OpenTable {
  files: EngineFile[];
  /** The top of one of the files, and that file's name. */
  preview: TablePreview;
  previewed: string;
  pack: Pack;
  /** True once the user has said that a built-in lesson is the pack that they mean. */
  packChosen?: boolean;
  /** `gold` is "" while a gold column is yet to be chosen, and `form` is {} while no column has an item. */
  options: GradingOptions;
  /** The gold column to return to, after a pack has been tried. */
  goldColumn?: string;

  /** The settings that the user made, as against those that were guessed. */
  picked: GradingOptions;
  /** The item that the user gave each column of a form, or "" for none. */
  paired: Map<string, string>;
  /** Whether the user has said that it is a form. */
  isForm?: boolean;

  tab?: Tab;
  filter: Partial<AnswerFilter>;
  /** Its item also limits Suggest. */
  marking: MarkingView;
  hideNames?: boolean;
  /** How many questions have their wrong answers drawn. */
  questionsShown?: number;
  learning?: Learning;
  /** The suggested pack that the user took, which has seen this table's marks. */
  adopted?: Pack;
}

/** What the user can do to an open table. */
export interface Changes {
  options(change: GradingOptions): void;
  pack(pack: Pack): void;
  sheet(name: string): void;
  files(files: File[]): unknown;
  hideNames(hidden: boolean): void;
}

/** What the parts of the results work with. */
export interface Context {
  engine: Engine;
  table: OpenTable;
  changes: Changes;
  /** Aborts when the part is no longer shown. */
  signal: AbortSignal;
}

/** Reads the files' top, and guesses how they are meant to be graded. */
export async function plan(
  engine: Engine,
  files: EngineFile[],
  pack: Pack,
  sheet?: string,
): Promise<OpenTable> {
  const { file, preview, options } = await engine.call("grading.plan", { files, pack, sheet });
  const chosen = { picked: {}, paired: new Map(), filter: {}, marking: {} };
  return { files, preview, previewed: file, pack, options, goldColumn: options.gold, ...chosen };
}

/** Hand-ins name their course. If that is another than the table's pack, and this browser has it, it is taken. */
export async function withItsCourse(engine: Engine, table: OpenTable): Promise<OpenTable> {
  const { columns, rows } = table.preview;
  const course = rows[0]?.[columns.indexOf("course")]?.replace(/~(lms|copy|built-in)$/, "");
  if (!course || !columns.includes("item") || course === ownKey(table.pack)) return table;
  const pack = knownPacks().find((known) => ownKey(known) === course) ?? (await storedPack(course));
  return pack ? plan(engine, table.files, pack) : table;
}

/** The options for grading against a pack: a new guess, under all that the user picked and that still fits. */
export function underPicks(table: OpenTable, guess: GradingOptions): GradingOptions {
  const ids = new Set(table.pack.items?.map(({ id }) => id));
  const pairs = [...table.paired].filter(
    ([, item]) => !item || ids.has(item) || table.preview.columns.includes(item),
  );
  const form = Object.entries({ ...guess.form, ...Object.fromEntries(pairs) }).filter(
    ([, item]) => item,
  );
  const picks = Object.entries(table.picked).filter(([, value]) => value !== undefined);
  const { item, answer_column, item_column, label, ...shared } = {
    ...guess,
    ...Object.fromEntries(picks),
  } as GradingOptions;
  const options = { ...shared, gold: undefined, marks_only: undefined, form: undefined };
  if (table.isForm ?? (Boolean(guess.form) || form.length > 0))
    return { ...options, form: Object.fromEntries(form) };
  const one = item && ids.has(item) ? { item } : { item_column };
  return { ...options, answer_column, label, ...one };
}

/** What the engine is given. Settings that do not apply now are left out, and kept for when they do. */
export function setupOf({ files, pack, packChosen, options }: OpenTable): Setup {
  const { gold_as, choices, gold_extract, gold_separator, ...shared } = options;
  if (options.gold) {
    const forGold = { gold_as, gold_extract, gold_separator };
    return { files, options: { ...shared, ...forGold, ...(gold_as === "choice" && { choices }) } };
  }
  if (options.marks_only) return { files, options: shared };
  const pack_assumed = !packChosen && lessons.includes(pack);
  return { files, pack, options: { ...shared, allow_other_items: true, pack_assumed } };
}

/** "answers.csv", the folder that several files share, or their number. */
export function titleOf(files: { name: string }[]): string {
  const [first = "", ...others] = files.map(({ name }) => name);
  const folder = first.replace(/\/.*/s, "");
  if (others.length === 0) return first;
  return others.every((name) => name.startsWith(`${folder}/`)) ? folder : `${files.length} files`;
}

/** Whether the table's pack was learnt from it, even if it has been through the editor since. */
export function wasLearntHere({ adopted, pack, options }: OpenTable): boolean {
  const name = (p: Pack) => JSON.stringify([p.title, p.items?.map(({ id }) => id)]);
  return !options.gold && adopted !== undefined && name(adopted) === name(pack);
}
