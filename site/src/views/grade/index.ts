import { EngineFile, engine, type Pack } from "../../engine";
import { openIn } from "../../shell/files";
import { openPack, setOpenPack } from "../../shell/open-pack";
import type { FileKind, View } from "../../shell/router";
import { announce } from "../../ui/announce";
import { pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { dropZone, fileButton } from "../../ui/drop-zone";
import { plural } from "../../ui/format";
import { pasteBox, watchPastes } from "../../widgets/table/paste";
import { type OpenTable, plan, TablePanel } from "./open-table";
import { Activity } from "./progress";
import { sampleTable } from "./sample";

/** The table stays open while the user visits the editor or the calibration. */
let openTable: OpenTable | undefined;
/** Text that was typed or pasted stays too. */
const typed = { text: "" };

export const gradeView: View = ({ signal, onFile }) => {
  const worker = engine.fork({ seconds: 600 });
  const reading = new Activity(signal);
  const place = h("div");
  const against = h("p", { class: "help" });
  let desk: TablePanel | undefined;
  signal.addEventListener("abort", () => {
    desk?.close();
    worker.stop();
  });

  const show = (table?: OpenTable) => {
    desk?.close();
    if (openTable && openTable !== table) worker.release(openTable.file);
    openTable = table;
    desk = table && new TablePanel(worker, table, actions());
    start.hidden = Boolean(desk);
    fill(against, againstWhat(openPack()));
    fill(place, desk?.element);
  };
  const close = () => {
    show();
    start.querySelector("button")?.focus();
  };
  const actions = () =>
    h(
      "div",
      { class: "row" },
      fileButton("Open a table or a pack", open, "Another file"),
      button("Close", close, { class: "quiet" }),
    );

  /** Reads the file in the table's own worker, where it is about to be needed. */
  const identify = async (file: EngineFile, known?: FileKind): Promise<() => void> => {
    const kind = known ?? (await worker.call<{ kind: FileKind }>("file.kind", { file })).kind;
    if (kind === "pack") {
      const pack = await worker.call<Pack>("pack.read", { file });
      return () => usePack(pack);
    }
    const planned = plan(worker, file, openPack());
    const table = kind === "table" ? await planned : await planned.then(asAnswers, () => undefined);
    if (!table) return () => openIn("runs", file.file);
    return () => {
      show(table);
      place.querySelector("h2")?.focus({ preventScroll: true });
      place.querySelector(".card")?.scrollIntoView();
    };
  };
  const open = async (chosen: File, kind?: FileKind) => {
    const file = new EngineFile(chosen);
    const use = await reading.run(`Reading ${file.name}`, "This file cannot be opened.", () =>
      identify(file, kind),
    );
    use?.();
    if (openTable?.file !== file) worker.release(file);
  };
  const usePack = (pack: Pack) => {
    setOpenPack(pack);
    desk?.usePack(pack);
    fill(against, againstWhat(pack));
    announce(`The pack ${pack.title ?? ""} is open.`);
  };

  const start = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "columns grade-start" },
      dropZone({
        title: "Drop a table of answers here",
        help: "CSV, TSV, JSON, JSON Lines or xlsx, up to 256 MB. It never leaves this device.",
        onFile: open,
      }),
      pasteBox("Grade the pasted table", open, "answer,gold\nIt is Paris,Paris\nLyon,Paris", typed),
    ),
    against,
    h(
      "div",
      {},
      button("Try a sample table", () => open(sampleTable()), { class: "primary" }),
    ),
  );
  onFile("table", (file) => open(file, "table"));
  onFile("pack", (file) => open(file, "pack"));
  watchPastes(open, signal);
  show(openTable);
  return [
    pageHead(
      "Grade a table of answers",
      "Against a pack of contracts, or against each row's own gold answer. Every verdict shows its evidence.",
    ),
    h("div", { class: "stack" }, reading.element, start, place),
  ];
};

/** A plain table of attempts is also one of answers, if it has their text. Any other log is for the audit. */
function asAnswers(table: OpenTable): OpenTable | undefined {
  return table.preview.format !== "JSON" && table.options.answer_column?.toLowerCase() === "answer"
    ? table
    : undefined;
}

function againstWhat({ title, id, items = [] }: Pack): string {
  return (
    `A table without a gold column is graded against the open pack, “${title ?? id ?? "untitled"}” (${plural(items.length, "item")}). ` +
    "Drop another pack here to use that one."
  );
}
