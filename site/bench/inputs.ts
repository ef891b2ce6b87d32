/** The benchmark's inputs, the same on every run. */

import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const contract = { required: ["bellman-ford", "negative"], forbidden: ["dijkstra"] };

const plain =
  "the a path edge graph Vertex weight cycle relaxes every shortest and with when is It finds cost round".split(
    " ",
  );
const wide = ["naïve", "Bellman–Ford", "“cycle”", "é", "O(V·E)", "路径", "≤", "граф"];

/** A xorshift generator of whole numbers below a bound. */
function generator(): (bound: number) => number {
  let state = 2463534242;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

function writeLines(path: string, count: number, line: (i: number) => string): string {
  const batch = 10_000;
  writeFileSync(path, "");
  for (let from = 0; from < count; from += batch) {
    const lines = Array.from({ length: Math.min(batch, count - from) }, (_, i) => line(from + i));
    appendFileSync(path, `${lines.join("\n")}\n`);
  }
  return path;
}

/** Writes distinct answers of about the given length, a third of them with characters beyond ASCII. */
export function answersFile(folder: string, rows: number, bytes = 100): string {
  const below = generator();
  const pick = (words: string[]) => words[below(words.length)] ?? "";
  return writeLines(join(folder, `answers-${rows}-${bytes}.jsonl`), rows, (i) => {
    const words = [i.toString(36)];
    if (i % 3 === 0) words.push(pick(wide));
    if (below(10) < 7) words.push("Bellman-Ford");
    if (below(10) < 7) words.push("negative");
    if (below(10) < 2) words.push("Dijkstra");
    for (let length = words.join(" ").length; length < bytes - 6; ) {
      const word = pick(plain);
      const at = below(words.length);
      words.push(words[at] ?? "");
      words[at] = word;
      length += word.length + 1;
    }
    return JSON.stringify({ answer: `${words.join(" ")}.` });
  });
}

/** Writes a plain table of runs with the same number of attempts at each task. */
export function runsFile(folder: string, rows: number, attempts: number): string {
  const below = generator();
  const results = ["pass", "pass", "pass", "fail", "fail", "timeout", "error"];
  return writeLines(join(folder, `runs-${rows}-${attempts}.csv`), rows + 1, (i) =>
    i === 0
      ? "task,attempt,result"
      : `task-${Math.floor((i - 1) / attempts)},${((i - 1) % attempts) + 1},${results[below(results.length)]}`,
  );
}

/** Required spans of which a few are in most answers, and the rest share their words' letters. */
export function manySpans(count: number): string[] {
  const below = generator();
  const spans = new Set([...contract.required, "shortest", "cycle"]);
  while (spans.size < count) {
    spans.add(`${plain[below(plain.length)]} ${below(36 ** 4).toString(36)}x`.toLowerCase());
  }
  return [...spans];
}

/** Writes distinct pairs of a gold expression and an answer. Every other answer is off by one. */
export function mathFile(folder: string, pairs: number): string {
  const below = generator();
  const shapes = [
    (a: number, b: number) => [`(x+${a})*(x+${b})`, `x^2+${a + b}x+${a * b}`],
    (a: number, b: number) => [`${a}/${b}`, `${3 * a}/${3 * b}`],
    (a: number, b: number) => [`n*(n-${a})/${b}`, `(n^2-${a}n)/${b}`],
    (a: number, b: number) => [`${a}*sqrt(${b})`, `sqrt(${a * a * b})`],
    (a: number, b: number) => [`${a}*sin(2x)+${b}`, `${b}+${2 * a}*sin(x)*cos(x)`],
    (a: number, b: number) => [`${a}/x+${b}/y`, `(${a}y+${b}x)/(x*y)`],
  ];
  // No gold comes twice, since Goldspan would read it only once.
  const seen = new Set<string>();
  return writeLines(join(folder, `math-${pairs}.jsonl`), pairs, (i) => {
    for (;;) {
      const [gold = "", answer] =
        shapes[below(shapes.length)]?.(2 + below(200), 2 + below(200)) ?? [];
      if (seen.has(gold)) continue;
      seen.add(gold);
      return JSON.stringify({ gold, answer: i % 2 ? `${answer}+1` : answer });
    }
  });
}
