import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded, drop, expect, expectFitsPhone, open, shared, test } from "./support";
import { expectFigures, expectHeading, rowsOf } from "./support/lab";

const marks = `answer,Human,Model
Paris,Yes,true
<b>Lyon</b>,no,PASS
Nice,0,fail
=1+1,1,0
paris,TRUE,yes
Paree,pass,
Rome,perhaps,no
`;

async function choose(page: Page, label: string, judge: string): Promise<void> {
  await page.getByLabel("Label: the reference").selectOption(label);
  await page.getByLabel("Judge: under test").selectOption(judge);
  await expectHeading(page, `${judge} against ${label}`);
}

test.beforeEach(({ page }) => open(page, "#/calibrate"));

test("a dropped table gives figures, intervals and every row that needs a look", async ({
  page,
}) => {
  await drop(page.locator("main"), "marks.csv", marks);
  await expectFigures(page, {
    "Observed agreement": ["3/5", "0.600"],
    "Cohen's kappa": ["1/6", "0.167"],
    "Rows compared": ["5", "of 7"],
    Unknown: ["2", "label unrecognised in 1, judge blank in 1"],
  });
  await expect(page.getByRole("status")).toHaveText("Kappa is 0.167 on 5 rows, with 2 unknown.");
  await expect(page.getByText('holds "perhaps", which is no verdict')).toBeVisible();
  await expect(rowsOf(page, "How sure")).toHaveText([
    /1 of 2 labelled fail.*50%9\.5% to 90\.5%$/,
    /1 of 3 labelled pass.*33\.3%6\.1% to 79\.2%$/,
    /0\.167−0\.\d+ to 1\.000$/,
  ]);
  await expect(rowsOf(page, "All disagreements")).toHaveText([
    "2FailPass<b>Lyon</b>",
    "4PassFail=1+1",
  ]);
  await expect(rowsOf(page, "Unknown rows")).toHaveText(["6PassblankParee", '7"perhaps"FailRome']);
  await page.getByRole("radio", { name: "False rejects" }).check();
  await expect(rowsOf(page, "False rejects")).toHaveText(["4PassFail=1+1"]);
  await expectFitsPhone(page);
});

test("the report and the rows download, with the answers still text", async ({ page }) => {
  await drop(page.locator(".drop-zone"), "marks.csv", marks);
  const save = async (name: string) =>
    readFileSync(await downloaded(page, () => page.getByRole("button", { name }).click()), "utf8");
  const report = await save("Download the report");
  expect(report).toContain(createHash("sha256").update(marks).digest("hex"));
  expect(report).toContain("kappa is 0.167");
  expect(report).not.toMatch(/<script|<b>Lyon/);
  expect(await save("Download the disagreeing")).toContain(`4,,,"'=1+1",pass,fail`);
});

test("an undefined kappa says why, and a pasted table is kept", async ({ page }) => {
  const text = "label\tjudge\nyes\tyes\nyes\tyes";
  await page.getByLabel("Or paste a table").fill(text);
  await page.getByRole("button", { name: "Calibrate" }).click();
  await expectFigures(page, { "Cohen's kappa": "undefined" });
  await expect(page.getByText("Kappa is undefined: both sides gave one and")).toBeVisible();
  await page.getByRole("button", { name: "Use another table" }).click();
  await expect(page.getByLabel("Or paste a table")).toHaveValue(text);
});

test("a wrong column or a wrong file is named, and can be put right", async ({ page }) => {
  await drop(page.locator(".drop-zone"), "cut.json", '[{"label": true, "judge"');
  await expect(page.getByRole("alert")).toContainText("cut off");
  await drop(page.locator("main"), "marks.csv", marks);
  await page.getByLabel("Judge: under test").selectOption("answer");
  await expect(page.getByRole("alert")).toContainText('holds "Paris", which is no verdict');
  await choose(page, "Model", "Human");
});

test("long lists come by pages, and the download has them whole", async ({ page }) => {
  await drop(page.locator(".drop-zone"), "many.csv", `label,judge\n${"1,0\n".repeat(2500)}`);
  await expectHeading(page, "Disagreeing rows: 2,500");
  await expect(page.getByText("holds the first 2,000 of 2,500")).toBeVisible();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(rowsOf(page, "21 to 40 of 2,500").first()).toHaveText("21PassFail");
  const rows = await downloaded(page, () => page.getByText("Download the disagreeing").click());
  expect(readFileSync(rows, "utf8").trim().split("\n")).toHaveLength(2501);
});

test("the public answers give the published kappas", async ({ page }) => {
  await page.locator("[type=file]").setInputFiles(shared("data/answers/nq301.jsonl"));
  await choose(page, "human", "bem");
  await expectFigures(page, { "Cohen's kappa": "0.616", "Rows compared": "1,490" });
  await choose(page, "human", "gpt4");
  await expectFigures(page, { "Cohen's kappa": "0.695", "Rows compared": "1,487", Unknown: "3" });

  await page.locator("[type=file]").setInputFiles(shared("data/answers/NQ301_human.tsv"));
  await choose(page, "annotator1", "annotator2");
  await expectFigures(page, { "Cohen's kappa": "0.735", "Rows compared": "1,483" });
});

test("a random sample corrects the judge's rate, and chosen rows do not", async ({ page }) => {
  await page.getByRole("button", { name: "Try a sample table" }).click();
  const corrected = page.getByRole("region", { name: "The true pass rate" });
  await expect(corrected.locator(".stats .value")).toHaveText([/^[56]\d/, /^7\d/, /^[56]\d/]);
  await expect(corrected).toContainText("would halve the interval");
  await expectFitsPhone(page);
  const clipped = (box: Element) => box.scrollWidth > box.clientWidth;
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.getByRole("group", { name: "How sure" }).evaluate(clipped)).toBe(false);

  await drop(page.locator("main"), "marks.csv", "label,verdict,drawn\npass,pass,chosen\n,fail,\n");
  await page.getByText("marks.csv").waitFor();
  await page.getByLabel("drawn at random").check();
  await expect(page.getByRole("alert")).toContainText("not drawn at random");
});

test("a scale is read by its own words, which outlast a visit elsewhere", async ({ page }) => {
  await drop(page.locator(".drop-zone"), "scale.csv", "stars,judge\n5,1\n1,0\n4,1\n1,0\n");
  await page.getByLabel("Label: the reference").selectOption("stars");
  await expect(page.getByRole("alert")).toContainText("scale from 1 to 5");
  await page.getByLabel("Words for a pass").fill("4, 5");
  await page.getByLabel("Words for a fail").fill("1");
  await page.keyboard.press("Enter");
  await expectHeading(page, "judge against stars");
  await page.evaluate(() => location.assign("#/audit"));
  await page.getByRole("heading", { name: "Audit a table of runs" }).waitFor();
  await page.goBack();
  await expectFigures(page, { "Cohen's kappa": ["1", "1.000"] });
  await expect(page.getByLabel("Words for a pass")).toHaveValue("4, 5");
});
