/** Holds the direction of imports in site/src. These tests need no browser. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@playwright/test";
import { root } from "./support/files";

/** Each folder may import only those before it. The entry points, at the top, import any. */
const folders = ["engine", "ui", "shell", "widgets", "views", "element", "node"];

const source = join(root, "site/src");
const files = (readdirSync(source, { recursive: true }) as string[])
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".ts"));

const imports = files.flatMap((from) =>
  [...readFileSync(join(source, from), "utf8").matchAll(/(?:from|import) "(\.[^"]*)"/g)]
    .map(([, path = ""]) => posix.join(posix.dirname(from), path))
    .flatMap((path) => [`${path}.ts`, posix.join(path, "index.ts")])
    .filter((to) => existsSync(join(source, to)))
    .map((to) => ({ from, to })),
);

const rank = (file: string) =>
  file.includes("/") ? folders.indexOf(file.split("/")[0] ?? "") : folders.length;

/** The first ring among the imports, once each file is named by `nameOf`. */
function ring(nameOf: (file: string) => string): string[] {
  const done = new Set<string>();
  const edges = imports.map(({ from, to }) => [nameOf(from), nameOf(to)] as const);
  const visit = (name: string, path: string[]): string[] => {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (done.has(name)) return [];
    for (const [from, to] of edges) {
      const found = from === name && to !== name ? visit(to, [...path, name]) : [];
      if (found.length > 0) return found;
    }
    done.add(name);
    return [];
  };
  return files.map((file) => visit(nameOf(file), [])).find((found) => found.length > 0) ?? [];
}

test("imports run one way through the folders", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(files.filter((file) => rank(file) < 0)).toEqual([]);
  expect(imports.filter(({ from, to }) => rank(to) > rank(from))).toEqual([]);
});

test("a view uses another only through its index", () => {
  const view = (file: string) => /^views\/[^/]+/.exec(file)?.[0];
  const inner = imports.filter(
    ({ from, to }) =>
      view(from) && view(to) && view(from) !== view(to) && to !== `${view(to)}/index.ts`,
  );
  expect(inner).toEqual([]);
});

test("no files and no folders import each other in a ring", () => {
  expect(ring((file) => file)).toEqual([]);
  expect(ring((file) => /^(views|widgets)\/[^/]+|^[^/]+/.exec(file)?.[0] ?? file)).toEqual([]);
});
