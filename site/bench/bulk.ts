import assert from "node:assert/strict";
import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Question } from "../src/engine";
import type { gradeTable } from "../src/views/grade/api";
import { inTurns, megabytes, ms, printTable, times } from "./figures";
import { answersFile, contract } from "./inputs";
import { inJavaScript, inPython, type Run, startPython } from "./peers";
import { load, type Rig } from "./rig";

export type FullPage = typeof Goldspan & { gradeTable: typeof gradeTable };

/** Grades the page's input. The rows' verdicts are fetched only if asked for, after the clock has stopped. */
export function inGoldspan(page: Page, item: Question, withVerdicts = false): Promise<Run> {
  return page.evaluate(
    async ({ item, withVerdicts }) => {
      const start = performance.now();
      const graded = await (Goldspan as FullPage).gradeTable(input, { contract: item });
      const time = performance.now() - start;
      let verdicts = "";
      for (let from = 0; withVerdicts && from < graded.total; from = verdicts.length) {
        const { rows } = await graded.answers({ from, count: 1000 });
        verdicts += rows.map(({ result }) => Number(result.verdict === "pass")).join("");
      }
      graded.close();
      return { time, passes: graded.counts.pass, verdicts };
    },
    { item, withVerdicts },
  );
}

export async function bulk(rig: Rig): Promise<void> {
  const rows = 200_000;
  const path = answersFile(rig.folder, rows);
  const [own, script, python] = [
    await rig.open("index.html"),
    await rig.open("blank.html"),
    await rig.open("blank.html"),
  ];
  await python.evaluate(startPython, contract);
  for (const page of [own, script, python]) await load(page, path);

  // This round warms every contender up, and holds them to the same verdict on each row.
  const first = await inGoldspan(own, { ...contract, match: "literal" }, true);
  assert.equal(first.verdicts.length, rows);
  for (const peer of [
    await script.evaluate(inJavaScript, contract),
    await python.evaluate(inPython),
  ]) {
    assert.ok(peer.verdicts === first.verdicts, "a peer's verdicts differ from Goldspan's");
  }
  const agreed = ({ time, passes }: Run) => {
    assert.equal(passes, first.passes);
    return time;
  };
  const took = await inTurns(9, {
    "Goldspan, `literal`": async () =>
      agreed(await inGoldspan(own, { ...contract, match: "literal" })),
    "Goldspan, `words`": async () => (await inGoldspan(own, { ...contract, match: "words" })).time,
    "plain JavaScript": async () => agreed(await script.evaluate(inJavaScript, contract)),
    Pyodide: async () => agreed(await python.evaluate(inPython)),
  });
  printTable(
    [
      `${rows} answers, ${megabytes(statSync(path).size)}, ${first.passes} passes`,
      "median",
      "speed against JavaScript",
      "against Pyodide",
    ],
    Object.entries(took).map(([name, time]) => [
      name,
      ms(time),
      times(took["plain JavaScript"] / time),
      times(took.Pyodide / time),
    ]),
  );
  for (const page of [own, script, python]) await page.close();
}
