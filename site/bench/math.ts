/** Pairs of plain-typed expressions, graded in bulk beside math-expressions. */

import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import type { FullPage } from "./bulk";
import { inTurns, ms, printTable, times } from "./figures";
import { mathFile } from "./inputs";
import { load, type Rig } from "./rig";

type Expression = { equals(other: Expression): boolean };

declare global {
  var MathExpression: { default: { fromText(text: string): Expression } };
}

function inGoldspan(page: Page) {
  return page.evaluate(async () => {
    const start = performance.now();
    const graded = await (Goldspan as FullPage).gradeTable(input, {
      gold: "gold",
      gold_as: "math",
    });
    const time = performance.now() - start;
    graded.close();
    return { time, passes: graded.counts.pass };
  });
}

function inPeer(page: Page) {
  return page.evaluate(() => {
    const peer = MathExpression.default;
    const start = performance.now();
    let passes = 0;
    for (const line of new TextDecoder().decode(input).trim().split("\n")) {
      const { answer, gold } = JSON.parse(line);
      passes += Number(peer.fromText(answer).equals(peer.fromText(gold)));
    }
    return { time: performance.now() - start, passes };
  });
}

export async function math(rig: Rig): Promise<void> {
  // The peer takes tens of milliseconds over each.
  const pairs = 300;
  const path = mathFile(rig.folder, pairs);
  const [own, peer] = [await rig.open("index.html"), await rig.open("blank.html")];
  await peer.addScriptTag({
    path: "site/node_modules/math-expressions/build/math-expressions_umd.js",
  });
  for (const page of [own, peer]) await load(page, path);

  // This round warms both up. Every other pair is equal.
  const passes = [(await inGoldspan(own)).passes, (await inPeer(peer)).passes];
  assert.equal(passes[0], pairs / 2);
  const took = await inTurns(5, {
    "Goldspan, `math`": async () => (await inGoldspan(own)).time,
    "math-expressions": async () => (await inPeer(peer)).time,
  });
  printTable(
    [
      `${pairs} pairs, half of them equal`,
      "found equal",
      "median",
      "speed against math-expressions",
    ],
    Object.entries(took).map(([name, time], i) => [
      name,
      `${passes[i]}`,
      ms(time),
      times(took["math-expressions"] / time),
    ]),
  );
  for (const page of [own, peer]) await page.close();
}
