import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { blockStorage, downloaded, expect, expectAccessible, open, test } from "./support";
import {
  box,
  expectSaved,
  exportCourse,
  openPack,
  press,
  questionsLeaving,
  turnTo,
  writeQuestion,
} from "./support/editor";
import { holdWorkers } from "./support/workers";

test("a draft survives a reload, unfinished as it is", async ({ page }) => {
  await open(page, "#/edit");
  await box(page, "Question").fill("Half a question");
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await expect(box(page, "Question")).toHaveValue("Half a question");
});

test("leaving is questioned while a keystroke has yet to reach the draft", async ({ page }) => {
  await open(page, "#/edit");
  await writeQuestion(page);
  await expectSaved(page);
  await page.evaluate(holdWorkers);
  await box(page, "Question").fill("A last thought");
  expect(await questionsLeaving(page)).toBe(true);
  await page.evaluate(() => releaseWorkers());
  await expectSaved(page);
});

test("opening a file keeps the draft, and a deleted draft can be restored", async ({ page }) => {
  await open(page, "#/edit");
  await writeQuestion(page);
  await openPack(
    page,
    "other.json",
    '{"goldspan": 1, "title": "Other", "items": [{"exact": "a"}]}',
  );
  await expect(box(page, "Course title")).toHaveValue("Other");
  await press(page, "Drafts");
  await press(page, "Delete Capitals");
  await press(page, "Restore Capitals");
  await expectAccessible(page);
  await press(page, "Open Capitals");
  await expect(box(page, "Required span 1")).toHaveValue("Canberra");
  await page.reload();
  await expect(box(page, "Course title")).toHaveValue("Capitals");
});

test("two tabs overwrite each other only when asked", async ({ page, context }) => {
  await open(page, "#/edit");
  await writeQuestion(page);
  await expectSaved(page);
  const other = await context.newPage();
  await open(other, "#/edit");
  await box(other, "Course title").fill("Theirs");
  await expect(page.getByRole("alert")).toContainText("changed in another tab");
  await box(page, "Course title").fill("Mine");
  await expectSaved(page);
  await other.reload();
  await expect(box(other, "Course title")).toHaveValue("Theirs");

  await press(page, "Replace it with this one");
  await press(other, "Open the other tab's version");
  await expect(box(other, "Course title")).toHaveValue("Mine");
  await other.close();
  await page.reload();
  await press(page, "Drafts");
  await press(page, "Open Theirs");
  await expect(box(page, "Required span 1")).toHaveValue("Canberra");
});

test("a draft that another tab deletes is kept where it is open", async ({ page, context }) => {
  await open(page, "#/edit");
  await writeQuestion(page);
  await expectSaved(page);
  const other = await context.newPage();
  await open(other, "#/edit");
  await press(other, "New");
  await press(other, "Drafts");
  await other.getByRole("button", { name: "Delete Capitals" }).dblclick();
  await expect(other.getByRole("button", { name: "Restore Capitals" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("deleted in another tab");
  await page.reload();
  await expect(box(page, "Required span 1")).toHaveValue("Canberra");
});

test("Write opens a newer export's own course, and offers the older draft", async ({
  page,
}, info) => {
  const exported = async () => {
    await turnTo(page, "Export");
    await page.getByLabel("Include the tools").check();
    copyFileSync(await exportCourse(page), info.outputPath("course.html"));
  };
  const write = async () => {
    await page.goto("about:blank");
    await page.goto(`${pathToFileURL(info.outputPath("course.html"))}#/edit`);
  };
  await open(page, "#/edit");
  await writeQuestion(page);
  await exported();
  await write();
  await box(page, "Question").fill("Newer?");
  await exported();
  await turnTo(page, "Form");
  await box(page, "Question").fill("Only in the draft?");
  await expectSaved(page);

  await write();
  await expect(box(page, "Question")).toHaveValue("Newer?");
  await press(page, "Open that draft");
  await page.reload();
  await expect(box(page, "Question")).toHaveValue("Only in the draft?");
});

test("a draft that cannot be saved says so, and can be downloaded", async ({ page }) => {
  await blockStorage(page);
  await open(page, "#/edit");
  await writeQuestion(page);
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  await page.getByRole("link", { name: "Grade" }).click();
  await page.goBack();
  const saved = await downloaded(page, () => press(page, "Download the draft"));
  expect(readFileSync(saved, "utf8")).toContain("required: [Canberra]");

  await press(page, "New");
  await page.getByText("Probe a scripted scorer").scrollIntoViewIfNeeded();
  await expect(page.getByText("“Capitals” is still not saved")).toBeInViewport();
  expect(await questionsLeaving(page)).toBe(true);
  await press(page, "Go back to it");
  await expect(box(page, "Required span 1")).toHaveValue("Canberra");
  await expect(page.getByText("Draft not saved")).toBeVisible();
});

test("a tab that found storage full does not overwrite what another saved meanwhile", async ({
  page,
  context,
}) => {
  await open(page, "#/edit");
  await writeQuestion(page);
  await expectSaved(page);
  const other = await context.newPage();
  await open(other, "#/edit");
  await page.evaluate(() => {
    for (let size = 1 << 20, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await box(page, "Course title").fill("Mine, which needs more room");
  await expect(page.getByText("Draft not saved")).toBeVisible();
  await box(other, "Course title").fill("Theirs");
  await expect(page.getByText("changed in another tab")).toBeVisible();
  await other.evaluate(() => localStorage.removeItem("filler0"));
  await expectSaved(page);
  await other.reload();
  await expect(box(other, "Course title")).toHaveValue("Theirs");
  await page.reload();
  await expect(box(page, "Course title")).toHaveValue("Mine, which needs more room");
});

test("a course without an id keeps its name for learners' progress through a deletion", async ({
  page,
}) => {
  await open(page, "#/edit");
  const pack = "goldspan: 1\ntitle: T\nitems:\n  - {id: a, exact: a}\n  - {id: b, exact: b}\n";
  await openPack(page, "t.yaml", pack);
  await press(page, "Delete the question");
  await page.getByText("Introduction, language and id").click();
  await expect(box(page, "Course id")).toHaveValue("t-211z");
});

test("a draft that cannot be read says so, is kept, and can be downloaded", async ({ page }) => {
  const damaged = '{"version":1,"text":"goldspan: 1\\nitems:\\n  - question: Cut sh';
  await open(page);
  await page.evaluate((text) => localStorage.setItem("goldspan:draft:old", text), damaged);
  await open(page, "#/edit");
  await writeQuestion(page);
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  expect(readFileSync(await downloaded(page, () => press(page, "Download it")), "utf8")).toBe(
    damaged,
  );
  await press(page, "Discard it");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
