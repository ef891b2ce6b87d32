/** The controls that say what a table is graded against, and which columns hold what. */

import type { GradingOptions, Pack } from "../../engine";
import { knownPacks } from "../../shell/open-pack";
import { checkbox, field, type Option, select, verbatim } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { wordFields } from "../../widgets/agreement/words";
import { extractField } from "../../widgets/extract-field";
import { columnField, previewTable, sheetField } from "../../widgets/table/preview";
import { labels } from "./controls";
import type { Changes, OpenTable } from "./state";

const mostListed = 500;

/** What has to be chosen before the table can be graded, if anything. */
export function stillToChoose({ options: o }: OpenTable): string | undefined {
  if (o.form)
    return Object.keys(o.form).length === 0
      ? "Choose the item of each column of answers."
      : undefined;
  if (!o.answer_column) return "Choose the column that holds the answers.";
  return o.gold === "" ? "Choose the column that holds the gold answers." : undefined;
}

export function previewWithRoles({ preview, options: o }: OpenTable): Child {
  return previewTable(preview, [
    ...Object.entries(o.form ?? {}),
    [o.answer_column, "Answer"],
    [o.gold, "Gold"],
    [o.item_column, "Item"],
    [o.label, "Label"],
    [o.id_column, "Id"],
    [o.learner_column, "Learner"],
    [o.gold && o.gold_as === "choice" ? o.choices : undefined, "Options"],
  ]);
}

export function mainSettings(table: OpenTable, change: Changes): Child {
  const { preview, options: o } = table;
  const gold = o.gold !== undefined;
  const modes: Option<NonNullable<GradingOptions["match"]> | "">[] = ["literal", "words", "loose"];
  if (!gold) modes.unshift(["", "As the pack says"]);
  return [
    sheetField(preview, change.sheet),
    againstField(table, change),
    gold && goldFields(table, change),
    !o.form &&
      columnField(labels.answer_column, preview, o.answer_column, (answer_column) =>
        change.options({ answer_column }),
      ),
    !gold && !o.form && !o.marks_only && itemField(table, change),
    !o.marks_only &&
      field(
        "Match",
        select(modes, o.match ?? (gold ? "words" : ""), (match) =>
          change.options({ match: match || undefined }),
        ),
      ),
    !o.form &&
      columnField("Label column", preview, o.label, (label) => change.options({ label }), "None"),
    o.form && formFields(table, change),
  ];
}

function goldFields({ preview, options: o }: OpenTable, change: Changes): Child {
  const kinds: Option<string>[] = [
    ["text", "Text"],
    ["math", "Maths"],
    ["choice", "Choices"],
  ];
  const options = (choices: string) => change.options({ choices });
  return [
    columnField(labels.gold, preview, o.gold, (gold) => change.options({ gold })),
    field(
      labels.gold_as,
      select(kinds, o.gold_as ?? "text", (gold_as) => change.options({ gold_as })),
    ),
    o.gold_as === "choice" &&
      columnField(labels.choices, preview, o.choices, options, "None: letters only"),
  ];
}

export function moreSettings(table: OpenTable, change: Changes): Child {
  const { preview, options: o } = table;
  const gold = o.gold !== undefined;
  const separator = h("input", {
    ...verbatim,
    type: "text",
    value: o.gold_separator ?? "",
    placeholder: "such as |",
    onchange: () => change.options({ gold_separator: separator.value }),
  });
  const whole = (o.gold_as ?? "text") === "text" ? "All of it" : "Automatic: the final answer";
  const asForm = (form: boolean) => {
    table.isForm = form;
    change.options({
      form: form ? {} : undefined,
      answer_column: undefined,
      item: undefined,
      item_column: undefined,
      label: undefined,
    });
  };
  return [
    h(
      "div",
      { class: "settings" },
      extractField(
        "Part of the answer to grade",
        gold ? whole : "As the pack says",
        o.extract,
        (extract) => change.options({ extract }),
      ),
      gold &&
        extractField("Part of the gold answer", "All of it", o.gold_extract, (gold_extract) =>
          change.options({ gold_extract }),
        ),
      gold && field("Between gold answers", separator),
      gold &&
        columnField(
          "Item column",
          preview,
          o.item_column,
          (item_column) => change.options({ item_column }),
          "None",
        ),
      columnField(
        "Id column",
        preview,
        o.id_column,
        (id_column) => change.options({ id_column }),
        "Automatic",
      ),
      columnField(
        labels.learner_column,
        preview,
        o.learner_column,
        (learner_column) => change.options({ learner_column }),
        "Automatic",
      ),
    ),
    wordFields(o.words, (words) => change.options({ words })),
    !gold &&
      !o.marks_only &&
      checkbox(
        "One row a learner and one column a question, as a form exports",
        Boolean(o.form),
        asForm,
      ),
  ];
}

export function chooseGold({ goldColumn = "" }: OpenTable, change: Changes): void {
  change.options({ gold: goldColumn, item: undefined, form: undefined, marks_only: undefined });
}

function againstField(table: OpenTable, change: Changes): Child {
  const { pack, options } = table;
  const packs = [...new Set([pack, ...knownPacks().filter((known) => known.items?.length)])];
  const named = packs.map(
    (known, i) => [`${i}`, `Pack: ${known.title ?? known.id ?? "untitled"}`] as const,
  );
  const choose = (value: string) => {
    const chosen = packs[Number(value)];
    if (chosen) change.pack(chosen);
    else if (value === "gold") chooseGold(table, change);
    else change.options({ gold: undefined, item: undefined, form: undefined, marks_only: true });
  };
  return field(
    labels.pack,
    select(
      [["gold", "A gold column"], ...named, ["marks", "Nothing yet: only mark"]],
      options.gold !== undefined ? "gold" : options.marks_only ? "marks" : "0",
      choose,
    ),
  );
}

function itemIds({ items = [] }: Pack): string[] {
  return items.slice(0, mostListed).map(({ id }) => id);
}

/** Either a column names each row's item, or one item stands for all rows. */
function itemField({ preview, pack, options: o }: OpenTable, change: Changes): Child {
  const ways: [label: string, options: GradingOptions][] = [
    [pack.items?.length === 1 ? "The pack's only item" : "By each row's question", {}],
    ...preview.columns.map((item_column): [string, GradingOptions] => [
      `From the column ${item_column}`,
      { item_column },
    ]),
    ...itemIds(pack).map((item): [string, GradingOptions] => [`All rows: ${item}`, { item }]),
  ];
  const chosen = ways.findIndex(
    ([, way]) => way.item === o.item && way.item_column === (o.item_column || undefined),
  );
  const choose = (value: string) =>
    change.options({ item: undefined, item_column: undefined, ...ways[Number(value)]?.[1] });
  return field(
    labels.item_column,
    select(
      ways.map(([label], i) => [`${i}`, label] as const),
      `${chosen}`,
      choose,
    ),
  );
}

function formFields({ preview, pack, options, paired }: OpenTable, change: Changes): Child {
  const mostColumns = 100;
  const form = new Map(Object.entries(options.form ?? {}));
  const fields = preview.columns.slice(0, mostColumns).map((column) => {
    const item = form.get(column) ?? "";
    const ids: Option<string>[] = itemIds(pack);
    if (item && !ids.includes(item))
      ids.push([item, preview.columns.includes(item) ? `As in ${item}` : item]);
    const choose = (id: string) => {
      paired.set(column, id);
      if (id) form.set(column, id);
      else form.delete(column);
      change.options({ form: Object.fromEntries(form) });
    };
    return field(column, select([["", "Not graded"], ...ids], item, choose));
  });
  return h("fieldset", { class: "settings" }, h("legend", {}, "The item of each column"), fields);
}
