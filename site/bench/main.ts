/** Prints the benchmark's tables as Markdown. It runs from the repository's root. */

import { cpus, totalmem } from "node:os";
import { bulk } from "./bulk";
import { math } from "./math";
import { opening, size } from "./opening";
import { readers } from "./readers";
import { response } from "./response";
import { Rig } from "./rig";
import { scale } from "./scale";

const parts: Record<string, (rig: Rig) => Promise<void>> = {
  bulk,
  math,
  opening,
  size,
  response,
  scale,
  readers,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part ${unknown}. The parts are: ${Object.keys(parts).join(" ")}`);
  process.exit(2);
}

const rig = await Rig.start();
try {
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(
    `Chromium ${rig.version}, ${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GB`,
  );
  for (const [name, part] of Object.entries(parts)) {
    if (asked.length === 0 || asked.includes(name)) await part(rig);
  }
} finally {
  await rig.stop();
}
