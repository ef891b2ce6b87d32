import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answer, dist, expect, fileUrl, root, test } from "./support";

const outputs = [
  "LICENCES.txt",
  "decks",
  "decks/marp.md",
  "decks/mkdocs",
  "decks/mkdocs/docs",
  "decks/mkdocs/docs/index.md",
  "decks/mkdocs/mkdocs.yml",
  "decks/quarto.qmd",
  "decks/reveal.html",
  "goldspan.d.ts",
  "goldspan.js",
  "goldspan.tgz",
  "index.html",
];

test("the sources in another folder, with nothing cached, build the same bytes", () => {
  test.skip(!existsSync(join(root, ".git")), "only a git checkout can list its sources");
  test.setTimeout(600_000);
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd: root, encoding: "utf8" });
  const clone = mkdtempSync(join(tmpdir(), "a clone "));
  try {
    // What a clone would hold once the work in progress is committed.
    const sources = run(
      "git",
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--exclude-standard",
    ).split("\0");
    for (const name of sources.filter((name) => name && !name.includes("node_modules"))) {
      if (existsSync(join(root, name))) cpSync(join(root, name), join(clone, name));
    }
    execFileSync(join(clone, "build.sh"), {
      cwd: tmpdir(),
      env: { ...process.env, TZ: "Asia/Tokyo", GOLDSPAN_CACHE: join(clone, "cache") },
    });
    expect(readdirSync(join(clone, "dist"), { recursive: true }).sort()).toEqual(outputs);
    const differing = outputs.filter(
      (name) =>
        name.includes(".") &&
        !readFileSync(join(clone, "dist", name)).equals(readFileSync(dist(name))),
    );
    expect(differing).toEqual([]);
  } finally {
    rmSync(clone, { recursive: true });
  }
});

test("dist/ works when it is copied alone, and shows the licences of what it bundles", async ({
  page,
}) => {
  const copy = test.info().outputPath("a copy #1");
  cpSync(dist(""), copy, { recursive: true });
  await page.goto(fileUrl(join(copy, "index.html")));
  await answer(page, "Bellman-Ford, for negative edges");
  await expect(page.locator(".verdict")).toHaveText("Pass");
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.locator("main pre")).toContainText("go.starlark.net");
  expect(readFileSync(join(copy, "goldspan.js"), "utf8")).toContain("The Go Authors");
});
