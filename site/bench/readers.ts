/** Every reader at ten times the usual size in the command, and a workbook beside its CSV in the page. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inTurns, megabytes, ms, printTable, times } from "./figures";
import type { Rig } from "./rig";
import { openInView } from "./views";

export async function readers(rig: Rig): Promise<void> {
  const program = join(rig.folder, "readers");
  execFileSync("go", ["build", "-o", program, "./site/bench/readers"]);
  execFileSync(program, { stdio: "inherit" });

  const peaks: Record<string, number> = {};
  const opened = (kind: string) => {
    execFileSync(program, ["-write", rig.folder, "-size", "200000", `\`grade\`, ${kind}`]);
    const path = join(rig.folder, `answers.${kind.toLowerCase()}`);
    return async () => {
      const { time, memory } = await openInView(rig, "grade", path);
      peaks[kind] = Math.max(peaks[kind] ?? 0, memory);
      return time;
    };
  };
  const took = await inTurns(3, { CSV: opened("CSV"), xlsx: opened("xlsx") });
  printTable(
    ["200,000 rows in the page", "median", "against CSV", "peak memory"],
    Object.entries(took).map(([kind, time]) => [
      kind,
      ms(time),
      times(time / took.CSV),
      megabytes(peaks[kind] ?? 0),
    ]),
  );
}
