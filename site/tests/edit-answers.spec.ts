/** The editor's forms for each kind of answer. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded, expect, expectAccessible, expectFitsPhone, open, test } from "./support";
import { box, openPack, press } from "./support/editor";

const kind = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const unfold = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();

async function savedPack(page: Page) {
  return JSON.parse(readFileSync(await downloaded(page, () => press(page, "Save JSON")), "utf8"));
}

test.beforeEach(({ page }) => open(page, "#/edit"));

test("a new draft is calm, and words get their switches and language", async ({ page }) => {
  await expect(page.locator(".review")).toContainText("nothing to check yet");
  await expect(page.locator(".editor :is(.notice, .flag)")).toHaveCount(0);
  await box(page, "Required span 1").fill("Stapel|Keller");
  await expect(page.locator(".question-list li")).toContainText("Unfinished");
  await press(page, "Accept any of them");
  await expect(box(page, "Alternatives")).toHaveValue("Keller");

  await unfold(page, "Introduction, language");
  await page.getByLabel("Language", { exact: true }).selectOption("German");
  await box(page, "Try an answer").fill("kein Keller");
  await expect(page.locator(".review .outcome")).toContainText("Fail");
  await unfold(page, "Matching");
  for (const name of [
    "Forgive 1 typo",
    "Forgive word forms",
    "Accents count",
    "A list may hold only",
  ])
    await page.getByLabel(name).check();
  await page.getByLabel("Language of this question").selectOption("Another…");
  await box(page, "Its tag").fill("nl");
  await expect(page.locator(".question-form .notice")).toContainText('"nl"');
  expect(await savedPack(page)).toMatchObject({
    lang: "de",
    items: [
      {
        required: [{ any: ["Stapel", "Keller"] }],
        typos: 1,
        forms: true,
        accents: "keep",
        only: true,
        lang: "nl",
      },
    ],
  });
});

test("a value shows how it was read, and looking through the kinds loses nothing", async ({
  page,
}) => {
  await kind(page, "Expression").check();
  await box(page, "Required span 1").fill("n(n-1)@2");
  await expect(page.locator(".question-form .span-reading mark")).toHaveText("@");
  await box(page, "Required span 1").fill("n(n-1)/2");
  await expect(page.locator(".question-form .span-reading mfrac")).toBeVisible();
  await page.getByLabel("Form of the answer").selectOption("Factored");
  await kind(page, "Expression").focus();
  for (let i = 0; i < 7; i++) await page.keyboard.press("ArrowRight");
  expect((await savedPack(page)).items[0].required).toEqual([
    { math: "n(n-1)/2", form: "factored" },
  ]);

  await kind(page, "Quantity").check();
  await box(page, "Required span 1").fill("1.50 kW");
  await box(page, "Tolerance").fill("1%");
  await page.getByLabel("Significant figures").fill("3");
  expect((await savedPack(page)).items[0].required).toEqual([
    { quantity: "1.50 kW", tolerance: "1%", figures: 3 },
  ]);
  await expectFitsPhone(page);
});

test("choices, blanks and pairs are written by keyboard", async ({ page }) => {
  await box(page, "Question").fill("Which backs a priority queue?");
  await kind(page, "Choices").check();
  await box(page, "Choice 1").focus();
  await page.keyboard.type("stack\nheap");
  await page.getByLabel("Correct: choice 2").check();
  await press(page, "Options of choice 1");
  await box(page, "Hint for this choice").fill("Newest first.");
  await page.getByLabel("Credit").fill("25");
  await page.locator(".review").getByRole("radio", { name: "stack" }).check();
  await press(page, "Check");
  await expect(page.locator(".review")).toContainText("Newest first.");
  await expectAccessible(page);

  await press(page, "Add a question");
  await page.keyboard.type("[[1]] goes; a stack is [[2]] and holds ");
  await kind(page, "Parts").check();
  await press(page, "Add a part");
  await page.getByLabel("Type of part 3").selectOption("Number");
  await press(page, "Insert blank of part 3");
  for (const [i, text] of ["this", "LIFO", "3"].entries())
    await box(page, "Required span 1").nth(i).fill(text);
  await press(page, "Options of part 3");
  await page.getByLabel("Points").fill("2");
  await press(page, "Add an example");
  for (const text of ["this", "lifo", "3"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await press(page, "Remove part 1");
  await expect(page.locator(".graded")).toHaveText("Pass as expected");
  await expectAccessible(page);

  await press(page, "Add a question");
  await kind(page, "Matching").check();
  await box(page, "Prompt of pair 1").focus();
  await page.keyboard.type("stack\nLIFO\nqueue\nFIFO");
  await box(page, "Matches that fit nothing").fill("GIGO");
  const [choices, blanks, pairs] = (await savedPack(page)).items;
  expect(choices.choices).toEqual([
    { text: "stack", hint: "Newest first.", credit: 0.25 },
    { text: "heap", correct: true },
  ]);
  expect(blanks).toMatchObject({
    question: "… goes; a stack is [[1]] and holds [[2]]",
    parts: [{ required: ["LIFO"] }, { required: [{ number: 3 }], points: 2 }],
  });
  expect(pairs.parts[0]).toEqual({
    question: "stack",
    choices: ["FIFO", "GIGO", { text: "LIFO", correct: true }],
  });
  await expectFitsPhone(page);
});

test("rules and their alternatives are in sight, and take credit", async ({ page }) => {
  const rules = "[{required: [{any: [gap, break]}]}, {required: [open]}]";
  await openPack(page, "suggested.yaml", `goldspan: 1\nitems:\n- {question: Why?, or: ${rules}}\n`);
  await expect(box(page, "Required span 1").first()).toHaveValue("gap");
  await box(page, "Alternatives").fill("break\nhole");
  await page.getByLabel("Credit").last().fill("0");
  await box(page, "Hint for this rule").last().fill("Open where?");
  expect((await savedPack(page)).items[0].or).toEqual([
    { required: [{ any: ["gap", "break", "hole"] }] },
    { required: ["open"], credit: 0, hint: "Open where?" },
  ]);
});

test("an import says what it left out, and the template opens whole", async ({ page }) => {
  const summary = page.getByRole("region", { name: "What was imported" });
  const template = await downloaded(page, () => press(page, "Download a template"));
  await openPack(page, "questions.csv", readFileSync(template));
  await expect(summary).toContainText("came in from questions.csv");
  await expect(page.locator(".question-list")).not.toContainText("Unfinished");

  await openPack(
    page,
    "week.gift",
    "::one:: 1 + 1? {#2}\n\n::essay:: Discuss. {}\n\nPick {=a ~b}\n",
  );
  await expect(summary).toContainText(
    /2 questions came in.*1 question was left out.*essay \(line 3\)/,
  );
  await expect(kind(page, "Number")).toBeChecked();
  await expectAccessible(page);
});
