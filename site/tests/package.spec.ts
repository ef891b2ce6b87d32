/** The npm package and the command's binary, installed and run outside the checkout. */

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answer, dist, expect, fileUrl, root, test } from "./support";

test.describe.configure({ mode: "default" });

let folder = "";
/** A program that does not exit by itself is killed, and fails the test. */
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", timeout: 300_000 });
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "a project "));
  write("package.json", '{"private": true}');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", dist("goldspan.tgz"));
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("Node imports grade, refuses a bad item, leaves the globals alone and exits", () => {
  write(
    "use.mjs",
    `import { grade } from "goldspan";
    import "goldspan/element";
    const before = Object.keys(globalThis);
    const item = { required: ["naïve"], forbidden: ["list"] };
    const results = await Promise.all(["😀 naïve", "a list", null].map((a) => grade(item, a)));
    const refused = await grade({ requierd: ["a"] }, "a").catch((error) => error.problems[0].text);
    for (let i = 0; i < 5000; i++) await grade(item, "x".repeat(1000));
    const added = Object.keys(globalThis).filter((key) => !before.includes(key));
    console.log(JSON.stringify([results.map((r) => r.verdict), results[0].marks[0].start, refused, added]));`,
  );
  expect(JSON.parse(run("node", "use.mjs"))).toEqual([
    ["pass", "fail", "unknown"],
    3,
    expect.stringContaining("requierd"),
    [],
  ]);
});

test("the examples assert on a model's output", () => {
  cpSync(join(folder, "node_modules/goldspan/examples"), folder, { recursive: true });
  expect(run("node", "--test", "--test-reporter=tap", "eval.test.mjs")).toContain("# pass 1");
  const call = `require("./assertion.cjs")(process.argv[1], {config: {required: ["heap"], forbidden: ["list"]}})
    .then((result) => console.log(JSON.stringify(result)))`;
  const outcomes = ["A heap", "A list"].map((output) =>
    JSON.parse(run("node", "-e", call, output)),
  );
  expect(outcomes).toEqual([
    { pass: true, score: 1, reason: "pass" },
    { pass: false, score: 0, reason: "missing heap; forbidden list" },
  ]);
});

test("the types hold under Node without the DOM, and under a bundler", () => {
  const use = `import { grade, type Contract, type Problem, type Result, type Verdict } from "goldspan";
    const contract: Contract = { required: ["a", { number: 3 }], or: [{ required: ["b"] }] };
    const result: Result = await grade(contract, "a");
    export const read: [Verdict, number, Problem[]] = [result.verdict, result.score, []];
    // @ts-expect-error: there is no such key
    await grade({ requierd: [] }, "a");`;
  write("node.mts", use);
  write(
    "page.mts",
    `${use}\naddEventListener("goldspan-verdict", ({ detail }) => detail.verdict);`,
  );
  const tsc = (...args: string[]) =>
    run(
      join(root, "site/node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--target",
      "es2023",
      ...args,
    );
  expect(tsc("--module", "nodenext", "--lib", "es2023", "node.mts")).toBe("");
  expect(tsc("--module", "preserve", "--moduleResolution", "bundler", "page.mts")).toBe("");
});

test.describe(() => {
  test.use({ allowedRequests: /bundled\.js$/ });
  test("a bundler takes the element and grade", async ({ page }) => {
    write(
      "app.js",
      `import "goldspan/element";
      import { grade } from "goldspan";
      grade({ exact: "a" }, "a").then(({ verdict }) => { document.title = verdict; });`,
    );
    const esbuild = [
      "run",
      "-C",
      root,
      "github.com/evanw/esbuild/cmd/esbuild",
      "--log-level=error",
    ];
    run(
      "go",
      ...esbuild,
      "--bundle",
      "--minify",
      join(folder, "app.js"),
      `--outfile=${join(folder, "bundled.js")}`,
    );
    write(
      "app.html",
      '<!doctype html><html lang="en"><title>App</title><script src="bundled.js"></script>' +
        '<main><h1>App</h1><gold-span required="heap">Which?</gold-span></main>',
    );
    await page.goto(fileUrl(join(folder, "app.html")));
    await expect(page).toHaveTitle("pass");
    await answer(page, "A heap");
    await expect(page.locator(".verdict")).toHaveText("Pass");
  });
});

test("this machine's binary of a release grades a table", () => {
  test.setTimeout(300_000);
  const system = run("go", "env", "GOHOSTOS", "GOHOSTARCH").trim().replace(/\s+/, "/");
  run(join(root, ".ci/binaries"), "bin", system);
  write("answers.csv", "answer,gold\nA heap,heap\nA list,heap\n");
  const binary = join(folder, "bin", ...readdirSync(join(folder, "bin")));
  const graded = run(binary, "grade", "--answers", "answers.csv", "--gold", "gold", "--json");
  expect(JSON.parse(graded).counts).toMatchObject({ pass: 1, fail: 1 });
});
