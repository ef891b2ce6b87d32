/** The controls that say what a table is graded against, and which columns hold what. */

import type { Pack } from "../../engine";
import { knownPacks } from "../../shell/open-pack";
import { checkbox, field, type Option, select, verbatim } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { extractField } from "../../widgets/extract-field";
import { columnField, type Preview, previewTable, sheetField } from "../../widgets/table/preview";
import type { Options } from "./types";

export interface Choices {
  preview: Preview;
  pack: Pack;
  /** The gold column to return to, after a pack has been tried. */
  goldColumn?: string;
  /** `gold` is "" while a gold column is yet to be chosen, and `form` is {} while no column has an item. */
  options: Options;
}

export interface Changes {
  options(change: Options): void;
  pack(pack: Pack): void;
  sheet(name: string): void;
}

const mostListed = 500;

/** What has to be chosen before the table can be graded, if anything. */
export function stillToChoose({ options: o }: Choices): string | undefined {
  if (o.form)
    return Object.keys(o.form).length === 0
      ? "Choose the item of each column of answers."
      : undefined;
  if (!o.answer_column) return "Choose the column that holds the answers.";
  return o.gold === "" ? "Choose the column that holds the gold answers." : undefined;
}

export function previewWithRoles({ preview, options: o }: Choices): Child {
  return previewTable(preview, [
    ...Object.entries(o.form ?? {}),
    [o.answer_column, "Answer"],
    [o.gold, "Gold"],
    [o.item_column, "Item"],
    [o.label, "Label"],
    [o.id_column, "Id"],
  ]);
}

export function mainSettings(choices: Choices, change: Changes): Child {
  const { preview, options: o } = choices;
  const gold = o.gold !== undefined;
  const modes: Option<NonNullable<Options["match"]> | "">[] = ["literal", "words", "loose"];
  if (!gold) modes.unshift(["", "As the pack says"]);
  return [
    sheetField(preview, change.sheet),
    againstField(choices, change),
    gold && columnField("Gold column", preview, o.gold, (gold) => change.options({ gold })),
    !o.form &&
      columnField("Answer column", preview, o.answer_column, (answer_column) =>
        change.options({ answer_column }),
      ),
    !gold && !o.form && itemField(choices, change),
    field(
      "Match",
      select(modes, o.match ?? (gold ? "words" : ""), (match) =>
        change.options({ match: match || undefined }),
      ),
    ),
    !o.form &&
      columnField("Label column", preview, o.label, (label) => change.options({ label }), "None"),
    o.form && formFields(choices, change),
  ];
}

export function moreSettings({ preview, options: o }: Choices, change: Changes): Child {
  const gold = o.gold !== undefined;
  const separator = h("input", {
    ...verbatim,
    type: "text",
    value: o.gold_separator ?? "",
    placeholder: "such as |",
    onchange: () => change.options({ gold_separator: separator.value }),
  });
  const asForm = (form: boolean) =>
    change.options({
      form: form ? {} : undefined,
      answer_column: undefined,
      item: undefined,
      item_column: undefined,
      label: undefined,
    });
  return [
    h(
      "div",
      { class: "settings" },
      extractField(
        "Part of the answer to grade",
        gold ? "All of it" : "As the pack says",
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
    ),
    !gold &&
      checkbox(
        "One row a learner and one column a question, as a form exports",
        Boolean(o.form),
        asForm,
      ),
  ];
}

function againstField({ pack, options, goldColumn = "" }: Choices, change: Changes): Child {
  const packs = [...new Set([pack, ...knownPacks().filter((known) => known.items?.length)])];
  const named = packs.map(
    (known, i) => [`${i}`, `Pack: ${known.title ?? known.id ?? "untitled"}`] as const,
  );
  const choose = (value: string) => {
    const chosen = packs[Number(value)];
    if (chosen) change.pack(chosen);
    else change.options({ gold: goldColumn, item: undefined, form: undefined });
  };
  return field(
    "Grade against",
    select(
      [["gold", "A gold column"], ...named],
      options.gold === undefined ? "0" : "gold",
      choose,
    ),
  );
}

function itemIds({ items = [] }: Pack): string[] {
  return items.slice(0, mostListed).map(({ id }) => id);
}

/** Either a column names each row's item, or one item stands for all rows. */
function itemField({ preview, pack, options: o }: Choices, change: Changes): Child {
  const ways: [label: string, options: Options][] = [
    [pack.items?.length === 1 ? "The pack's only item" : "By each row's question", {}],
    ...preview.columns.map((item_column): [string, Options] => [
      `From the column ${item_column}`,
      { item_column },
    ]),
    ...itemIds(pack).map((item): [string, Options] => [`All rows: ${item}`, { item }]),
  ];
  const chosen = ways.findIndex(
    ([, way]) => way.item === o.item && way.item_column === (o.item_column || undefined),
  );
  const choose = (value: string) =>
    change.options({ item: undefined, item_column: undefined, ...ways[Number(value)]?.[1] });
  return field(
    "Item",
    select(
      ways.map(([label], i) => [`${i}`, label] as const),
      `${chosen}`,
      choose,
    ),
  );
}

function formFields({ preview, pack, options }: Choices, change: Changes): Child {
  const mostColumns = 100;
  const form = new Map(Object.entries(options.form ?? {}));
  const fields = preview.columns.slice(0, mostColumns).map((column) => {
    const item = form.get(column) ?? "";
    const ids = [...new Set([...itemIds(pack), item])].filter(Boolean);
    const choose = (id: string) => {
      if (id) form.set(column, id);
      else form.delete(column);
      change.options({ form: Object.fromEntries(form) });
    };
    return field(column, select([["", "Not graded"], ...ids], item, choose));
  });
  return h("fieldset", { class: "settings" }, h("legend", {}, "The item of each column"), fields);
}
