import { EngineFile, engine, type Pack } from "../../engine";
import { openIn } from "../../shell/files";
import { openPack, setOpenPack } from "../../shell/open-pack";
import { lessons } from "../../shell/page";
import type { FileKind, View } from "../../shell/router";
import { announce } from "../../ui/announce";
import { pageHead } from "../../ui/blocks";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { dropZone, filesButton } from "../../ui/drop-zone";
import { plural } from "../../ui/format";
import { pasteBox, watchPastes } from "../../widgets/table/paste";
import { Activity } from "./progress";
import { whileReading } from "./reading";
import { sampleTable } from "./sample";
import { type OpenTable, plan, titleOf, withItsCourse } from "./state";
import { TablePanel } from "./table-panel";

/** The table stays open while the user visits the editor or the calibration. */
let openTable: OpenTable | undefined;
/** Text that was typed or pasted stays too. */
const typed = { text: "" };

export const gradeView: View = ({ signal, onFile, onFiles }) => {
  const worker = engine.fork({ seconds: 600 });
  const [reading, readingPack] = [new Activity(signal), new Activity(signal)];
  const place = h("div");
  const against = h("p", { class: "help" });
  let panel: TablePanel | undefined;
  /** A pack that was dropped with some tables is read before they are. */
  let packRead: Promise<unknown> = Promise.resolve();
  /** A pack that the user opened here stands, whatever course the files name. */
  let packChosen = false;
  signal.addEventListener("abort", () => {
    panel?.close();
    worker.stop();
  });

  const show = (table?: OpenTable) => {
    panel?.close();
    if (openTable && openTable !== table) {
      for (const file of openTable.files) worker.release(file);
      openTable.learning?.cancel();
    }
    openTable = table;
    panel = table && new TablePanel(worker, table, { actions: actions(), openFiles: open });
    start.hidden = Boolean(panel);
    fill(against, againstWhat(openPack()));
    fill(place, panel?.element);
  };
  const close = () => {
    show();
    start.querySelector("button")?.focus();
  };
  const actions = () =>
    h(
      "div",
      { class: "row" },
      filesButton("Open a table or a pack", open, "Another file"),
      button("Close", close, { class: "quiet" }),
    );

  /** Reads the files in the table's own worker, where they are about to be needed. */
  const identify = async (all: EngineFile[], known?: FileKind): Promise<() => void> => {
    await packRead;
    const looked = fewOfEachExtension(all);
    const kinds = known ? [] : await worker.call("grading.kinds", { files: looked });
    const packFile = looked[kinds.indexOf("pack")];
    const pack = packFile && (await worker.call("pack.read", { file: packFile }));
    const files = all.filter((file) => file !== packFile);
    if (pack && files.length === 0) return () => usePack(pack);
    const planned = plan(worker, files, pack ?? openPack()).then((table) =>
      pack || packChosen ? table : withItsCourse(worker, table),
    );
    const areRuns = kinds.includes("runs") && !kinds.includes("table");
    const table = areRuns ? await planned.then(asAnswers, () => undefined) : await planned;
    if (!table) return () => openIn("runs", ...files.map(({ file }) => file));
    return () => {
      setOpenPack(table.pack);
      show(table);
      place.querySelector("h2")?.focus({ preventScroll: true });
      place.querySelector(".card")?.scrollIntoView();
    };
  };
  const openAs = async (chosen: File[], kind?: FileKind) => {
    const files = chosen.map((file) => new EngineFile(file));
    const failure = `${files.length > 1 ? "These files" : "This file"} cannot be opened.`;
    const use = await reading.run(`Reading ${titleOf(files)}`, failure, (watch) =>
      whileReading(worker, files, watch, () => identify(files, kind)),
    );
    use?.();
    for (const file of files) if (!openTable?.files.includes(file)) worker.release(file);
  };
  const open = (files: File[]) => openAs(files);
  const openPackFile = async (chosen: File) => {
    const file = new EngineFile(chosen);
    const pack = await readingPack.run(`Reading ${file.name}`, "This file cannot be opened.", () =>
      worker.call("pack.read", { file }),
    );
    worker.release(file);
    if (pack) usePack(pack);
  };
  const usePack = (pack: Pack) => {
    packChosen = true;
    setOpenPack(pack);
    panel?.usePack(pack);
    fill(against, againstWhat(pack));
    announce(`The pack ${pack.title ?? ""} is open.`);
  };

  const openOne = (file: File) => open([file]);
  const example = "answer,gold\nIt is Paris,Paris\nLyon,Paris";
  const start = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "columns grade-start" },
      dropZone({
        title: "Drop a table of answers here",
        help: "CSV, TSV, JSON, JSON Lines or xlsx, or a class's hand-ins as files, a folder or a zip. Nothing leaves this device.",
        onFiles: open,
      }),
      pasteBox("Grade the pasted table", openOne, example, typed),
    ),
    against,
    h(
      "div",
      {},
      button("Try a sample table", () => openOne(sampleTable()), { class: "primary" }),
    ),
  );
  onFiles("table", (files) => openAs(files, "table"));
  onFile("pack", (file) => {
    packRead = openPackFile(file);
  });
  watchPastes(openOne, signal);
  show(openTable);
  return [
    pageHead(
      "Grade a table of answers",
      "Against a pack of contracts, or against each row's own gold answer. Every verdict shows its evidence.",
    ),
    h("div", { class: "stack" }, h("div", {}, readingPack.element, reading.element), start, place),
  ];
};

/** Hand-ins are alike, so a pack that came with them is among these. */
function fewOfEachExtension(files: EngineFile[]): EngineFile[] {
  const most = 10;
  const seen = new Map<string, number>();
  return files.filter(({ name }) => {
    const extension = name.replace(/.*\./s, "");
    const before = seen.get(extension) ?? 0;
    seen.set(extension, before + 1);
    return before < most;
  });
}

/** A plain table of attempts is also one of answers, if it has their text. Any other log is for the audit. */
function asAnswers(table: OpenTable): OpenTable | undefined {
  return table.preview.format !== "JSON" && table.options.answer_column?.toLowerCase() === "answer"
    ? table
    : undefined;
}

function againstWhat(pack: Pack): string {
  if (lessons.includes(pack))
    return "A table without a gold column needs a pack of its questions. Drop that here too.";
  const { title, id, items = [] } = pack;
  return (
    `A table without a gold column is graded against the open pack, “${title ?? id ?? "untitled"}” (${plural(items.length, "item")}). ` +
    "Drop another pack here to use that one."
  );
}
