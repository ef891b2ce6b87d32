import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { gradeTable } from "../src/views/grade/api";
import {
  drop,
  expect,
  expectAccessible,
  expectFitsPhone,
  open,
  root,
  shared,
  test,
} from "./support";
import {
  activeRow,
  choose,
  chooseTable,
  expectCounts,
  rows,
  saved,
  setting,
} from "./support/tables";

const quiz = `goldspan: 1
title: Quiz
items:
  - {id: capital, question: "What is the capital of Australia?", required: [Canberra], forbidden: [Sydney]}
  - {id: cold, question: "How cold is it?", required: [{number: -7}]}
`;

test.beforeEach(({ page }) => open(page, "#/grade"));

test("published answers pass 471 of 1,490 under literal", async ({ page }) => {
  await chooseTable(page, "nq301.jsonl", readFileSync(shared("data/answers/nq301.jsonl")));
  await setting(page, "Match").selectOption("literal");
  await expectCounts(page, 471, 1019);
  await page.getByText("Agreement with the labels: kappa 0.477").click();
  await choose(page, "False accepts 29");
  await expect(activeRow(page)).toHaveAttribute("aria-setsize", "29");
});

test("the sample is graded, filtered and explained by keyboard alone", async ({ page }) => {
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try a sample table" }).press("Enter");
  await expectCounts(page, 24, 24);
  await expect(page.getByRole("status")).toHaveText("24 of 48 answers pass, 24 fail, 0 unknown.");
  await page.getByRole("radio", { name: "All 48" }).press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(activeRow(page)).toContainText("Fail Sydney");
  await page.keyboard.press("Tab");
  await page.keyboard.type("canb");
  await expect(rows(page)).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("listbox")).toBeFocused();
  await expect(page.getByRole("region", { name: "Evidence" })).toContainText("Near miss");
  await page.getByRole("searchbox").fill("nothing like it");
  await expect(page.getByRole("region", { name: "Results" })).toContainText(
    "No answer is of this kind.",
  );
  await page.getByRole("searchbox").fill("");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectFitsPhone(page);
});

test("a pasted table is graded against the open pack, and its text survives a refusal", async ({
  page,
}) => {
  const box = page.getByLabel("Or paste a table");
  await box.fill('{"answer": "cut');
  await box.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("row 1, line 1: invalid JSON");
  await expect(box).toHaveValue('{"answer": "cut');
  const table = "id\tanswer\nann\tBellman-Ford, for negative edges\nbo\tDijkstra\n";
  await box.fill(table);
  await page.getByRole("button", { name: "Grade the pasted table" }).click();
  await expectCounts(page, 1, 1);
  await rows(page).nth(1).click();
  await expect(page.getByRole("region", { name: "Evidence" }).locator("mark.forbidden")).toHaveText(
    "Dijkstra",
  );
  await page.getByRole("button", { name: "Close" }).click();
  await expect(box).toHaveValue(table);
});

test("users' text stays text in the page and in every download", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const table = `answer,gold,${markup}\n${markup},Paris,\n=1+1,+2,@a\n-7,-7,\n`;
  await drop(page.locator("main"), `${markup}.csv`, table);
  await expectCounts(page, 1, 2);
  await expect(page.getByRole("heading", { name: `${markup}.csv` })).toBeVisible();
  await expect(rows(page).first()).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);

  const csv = await saved(page, "Download CSV");
  expect(csv).toContain(`\r\n"'=1+1","'+2","'@a",`);
  const { results, counts } = JSON.parse(await saved(page, "Download JSON"));
  expect(results[2]).toMatchObject({ row: 3, answer: "-7", verdict: "pass" });
  const report = await saved(page, "Download report");
  expect(report).toContain(createHash("sha256").update(table).digest("hex"));
  expect(report).not.toMatch(/<script|<img/);

  await chooseTable(page, "again.csv", csv);
  await expect(page.getByRole("heading", { name: "again.csv" })).toBeVisible();
  await expectCounts(page, counts.pass, counts.fail);
  await expect(rows(page).nth(2).locator(".marked")).toHaveText("-7");
});

test("a workbook's sheet and columns can be picked", async ({ page }) => {
  await chooseTable(
    page,
    "classes.xlsx",
    readFileSync(join(root, "site/tests/samples/two-classes.xlsx")),
  );
  await expect(setting(page, "Sheet")).toHaveValue("Monday");
  await expectCounts(page, 1, 1);
  await expect(page.getByRole("region", { name: "Results" })).toContainText(
    "passed over as a title",
  );
  await setting(page, "Sheet").focus();
  await setting(page, "Sheet").selectOption("Friday");
  await expectCounts(page, 3, 0);
  await expect(setting(page, "Sheet")).toBeFocused();
  await expect(page.getByRole("cell", { name: "-7.5" })).toHaveCount(2);
  await setting(page, "Gold column").selectOption("Answer");
  await expect(page.getByRole("alert")).toContainText("both the answer and the gold answer");
  await expect(page.getByRole("alert")).not.toContainText("--");
});

test("columns with other names are asked for, and a part of each answer can be graded", async ({
  page,
}) => {
  await chooseTable(page, "sums.csv", "said;right\nFirst 3, then 7;so #### 7\nseven;so #### 7\n");
  await expect(page.getByRole("region", { name: "Results" })).toContainText(
    "Choose the column that holds the answers.",
  );
  await setting(page, "Grade against").selectOption("A gold column");
  await setting(page, "Answer column").selectOption("said");
  await setting(page, "Gold column").selectOption("right");
  await expectCounts(page, 0, 2);
  await page.getByText("More settings").click();
  await setting(page, "Part of the answer to grade").selectOption("last_number");
  await setting(page, "Part of the gold answer").selectOption("after");
  await expectCounts(page, 1, 1);
  await expect(page.getByRole("radio", { name: "Nothing extracted 1" })).toBeVisible();
  await expectFitsPhone(page);
});

test("a form's export is graded against a dropped pack", async ({ page }) => {
  await drop(page.locator("main"), "quiz.yaml", quiz);
  await expect(page.locator("main")).toContainText("“Quiz” (2 items)");
  await chooseTable(
    page,
    "form.csv",
    "Name,1. What is the capital of Australia?,Response 2\nAnn,Canberra,-7\nBo,Sydney,7\n",
  );
  await expectCounts(page, 1, 1);
  await setting(page, "Response 2").selectOption("cold");
  await expectCounts(page, 2, 2);
  await setting(page, "Show one item").selectOption("cold");
  await expect(rows(page)).toHaveText([/Pass -7 Ann/, /Fail 7 Bo/]);
  await expectFitsPhone(page);
});

test("answers to another pack wait for it, and stay open while another view shows", async ({
  page,
}) => {
  await chooseTable(
    page,
    "answers.csv",
    "item,answer,expect\ncapital,Canberra,pass\ncold,7,pass\n",
  );
  await expectCounts(page, 0, 0, 2);
  await expect(page.locator("main")).toContainText("Open the pack that they belong to");
  await page
    .getByLabel("Another file")
    .setInputFiles({ name: "quiz.yaml", mimeType: "text/yaml", buffer: Buffer.from(quiz) });
  await expectCounts(page, 1, 1);
  await page.getByRole("link", { name: "Calibrate" }).click();
  await page.goBack();
  await choose(page, "Not as expected 1");
  await expect(rows(page)).toHaveText([/expected pass/]);
});

test("a file that cannot be used is refused by its cause, and the open table stays", async ({
  page,
}) => {
  await chooseTable(page, "late.csv", `answer,gold\n${"a,a\n".repeat(300)}b,b,b\n`);
  await expect(page.getByRole("alert")).toContainText("row 301, line 302: the row has 3 cells");
  await chooseTable(page, "good.csv", "answer,gold\na,a\n");
  await expectCounts(page, 1, 0);
  const workbook = readFileSync(join(root, "site/tests/samples/two-classes.xlsx"));
  for (const [content, cause] of [
    ["%PDF-1.7", "a PDF document"],
    [workbook.subarray(0, 900), "cut off or damaged"],
    ["a".repeat(3 << 20), "longer than the limit of 1 MB"],
  ] as const) {
    await chooseTable(page, "bad", content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectCounts(page, 1, 0);
});

test("Goldspan.gradeTable gives counts, pages and files, and rejects bad input", async ({
  page,
}) => {
  const got = await page.evaluate(async () => {
    const api = Goldspan as unknown as { gradeTable: typeof gradeTable };
    const bytes = new TextEncoder().encode(
      '{"answer":"Paris"}\n{"answer":"Lyon"}\n{"answer":null}',
    );
    const contract = { required: ["paris"] };
    const graded = await api.gradeTable(bytes, { contract });
    const { rows } = await graded.answers({ show: "fail" });
    const csv = await (await graded.download("csv")).text();
    graded.close();
    return {
      counts: graded.counts,
      inTable: rows[0]?.result,
      alone: await Goldspan.grade(contract, "Lyon"),
      lines: csv.trim().split("\n").length,
      refusal: await api.gradeTable("answer\nx", { gold: "key" }).catch(String),
      aborted: await api.gradeTable(bytes, { contract, signal: AbortSignal.abort() }).catch(String),
    };
  });
  expect(got.counts).toEqual({ pass: 1, fail: 1, unknown: 1, nothing_extracted: 0 });
  expect(got.inTable).toEqual({ ...got.alone, id: "2", item: "q1" });
  expect(got.lines).toBe(4);
  expect(got.refusal).toContain('there is no column "key"');
  expect(got.aborted).toContain("cancelled");
});
