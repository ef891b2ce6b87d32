import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  blockStorage,
  expect,
  expectAccessible,
  expectFitsPhone,
  open,
  root,
  test,
} from "./support";
import { activeRow, choose, chooseTable, expectCounts, rows, saved } from "./support/tables";

const released = join(root, "fixtures/released/1");
const stored = JSON.parse(readFileSync(join(released, "marks.json"), "utf8"));

async function startLabelling(page: Page, table?: string): Promise<void> {
  if (table) await chooseTable(page, "answers.csv", table);
  else await page.getByRole("button", { name: "Try a sample table" }).click();
  await choose(page, "Label a sample");
  await expect(page.getByRole("listbox", { name: "Groups of answers" })).toBeFocused();
}

test("one key marks a group, and the marks stay apart from the verdicts", async ({ page }) => {
  await open(page, "#/grade");
  await startLabelling(page);
  await expect(activeRow(page)).toContainText("4× Pass Canberra");
  await expect(page.getByRole("region", { name: "Group" })).toContainText("**Canberra**");
  await page.keyboard.type("fpp");
  await expect(page.locator("main")).toContainText(
    "3 of 36 groups marked, which is 10 of 48 answers",
  );
  await expect(page.locator("main")).toContainText("4 false accepts and 3 false rejects");
  await expect(rows(page).first()).toContainText(/Pass Canberra.*Marked fail/);
  await expectCounts(page, 24, 24);

  await page.keyboard.press("Home");
  await page.keyboard.press("n");
  await expect(activeRow(page)).toHaveAttribute("aria-posinset", "4");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("u");
  await expect(page.locator("main")).toContainText("2 of 36 groups marked");
  await choose(page, "Least sure first");
  await expect(activeRow(page)).toContainText("Sydney, not Canberra");
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("button", { name: "Try a sample table" }).click();
  await expect(rows(page).nth(1)).toContainText(/Pass canberra.*Marked fail/);
  const { results } = JSON.parse(await saved(page, "Download JSON"));
  expect(results[0]).toMatchObject({ verdict: "pass", mark: "fail" });
  await choose(page, "Label a sample");
  await expectFitsPhone(page);
  await page.getByRole("button", { name: "Calibrate against my marks" }).click();
  await expect(page.locator(".confusion")).toContainText("4 false accepts");
});

test("marks stored by release 1 open, also after the table has grown", async ({ page }) => {
  await page.addInitScript(
    ({ key, value }) => localStorage.setItem(key, JSON.stringify(value)),
    stored,
  );
  await open(page, "#/grade");
  await startLabelling(page, `${stored.table}capital,Canberra,Canberra\n`);
  await expect(page.locator("main")).toContainText("2 of 4 groups marked, which is 3 of 5 answers");
  const lines = (text: string) => text.split(/\r?\n/);
  expect(lines(await saved(page, "Download marks"))).toEqual(
    lines(readFileSync(join(released, "marks.csv"), "utf8")),
  );
});

test("marks of release 1 are found in a sorted table, and follow the question to another pack", async ({
  page,
}) => {
  const pack = (id: string) =>
    `goldspan: 1\nitems: [{id: ${id}, question: Which city?, required: [Canberra]}]`;
  await open(page);
  await page.evaluate(({ key, value }) => localStorage.setItem(key, JSON.stringify(value)), stored);
  await open(page, "#/grade");
  await chooseTable(page, "a.yaml", pack("capital"));
  await expect(page.locator("main")).toContainText("(1 item)");
  const [head, ...lines] = stored.table.trim().split("\n");
  await chooseTable(page, "sorted.csv", [head, ...lines.reverse()].join("\n"));
  await expect(page.locator(".review")).toContainText("verdicts on 3 answers");
  await chooseTable(page, "b.yaml", pack("q1"));
  await expectCounts(page, 0, 0, 4);
  await chooseTable(page, "other.csv", "answer\nRome\nCANBERA\n");
  await expect(rows(page)).toHaveText([/Rome[^M]*$/, /CANBERA.*Marked pass/]);
});

test("exported marks import where nothing can be stored", async ({ page }) => {
  await blockStorage(page);
  await open(page, "#/grade");
  await startLabelling(page, stored.table);
  const input = page.getByLabel("A file of marks");
  await input.setInputFiles({
    name: "bad.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("answer,label\nPerth,good\n"),
  });
  await expect(page.getByRole("alert")).toContainText(
    'row 1, line 2: the mark "good" is no verdict',
  );
  await input.setInputFiles(join(released, "marks.csv"));
  await expect(rows(page)).toHaveText([
    /Sydney.*Marked fail/,
    /Canbera.*Marked pass/,
    /Perth capital $/,
  ]);
  await expect(page.locator("main")).toContainText("does not keep the marks after this visit");
  await page.getByRole("listbox").press("p");
  await expect(page.getByText("does not keep the marks")).toBeInViewport();
  const leavesUnasked = () =>
    page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect(page.locator("main")).toContainText("of 3 groups marked");
  expect(await leavesUnasked()).toBe(false);
  await saved(page, "Download marks");
  expect(await leavesUnasked()).toBe(true);
});

test("marks become a suggested pack, which grades the table and opens in the editor", async ({
  page,
}) => {
  const right = [
    "the mitochondria",
    "mitochondria make it",
    "in mitochondria",
    "it is the mitochondria",
    "mitochondria do",
  ];
  const wrong = [
    "the nucleus",
    "ribosomes make it",
    "in the membrane",
    "it is the wall",
    "no idea",
  ];
  const table = ["item,answer", ...[...right, ...wrong].map((answer) => `energy,${answer}`)].join(
    "\n",
  );
  await open(page, "#/grade");
  await chooseTable(page, "cells.csv", table);
  await choose(page, "Suggest a contract");
  await expect(page.locator("main")).toContainText("No answer is marked yet.");

  await choose(page, "Label a sample");
  await page.getByRole("listbox").press("p");
  await expect(page.locator("main")).toContainText("1 of 10 groups marked");
  await choose(page, "Suggest a contract");
  await expect(page.locator("main")).toContainText("too few marks");

  await choose(page, "Label a sample");
  await page.getByRole("listbox").pressSequentially("pppppfffff");
  await expect(page.locator("main")).toContainText("10 of 10 groups marked");
  await choose(page, "Suggest a contract");
  await expect(page.locator(".suggested")).toContainText(
    /requires mitochondria.*Catches 5 marked pass/,
  );
  await expect(page.locator("main")).toContainText("Agreement on held-out answers100%");
  expect(await saved(page, "Download the pack")).toContain("id: energy");
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.getByRole("button", { name: "Grade this table with it" }).click();
  await expectCounts(page, 5, 5);
  await expect(rows(page).first()).toContainText("Marked pass");
  await choose(page, "Label a sample");
  await expect(page.locator("main")).toContainText("the figure flatters it");
  let workers = 0;
  page.on("worker", () => workers++);
  await choose(page, "Suggest a contract");
  await expect(page.locator(".suggested")).toBeVisible();
  expect(workers).toBe(0);
  await page.getByRole("button", { name: "Open in the editor" }).click();
  await expect(page).toHaveURL(/#\/edit/);
  await expect(page.getByRole("textbox", { name: "Course title" })).toHaveValue(
    "Suggested contracts",
  );
});
