import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import type { FrameLocator, Page } from "@playwright/test";
import {
  answer,
  expect,
  expectAccessible,
  expectFitsPhone,
  fileUrl,
  hostPage,
  open,
  root,
  test,
} from "./support";
import {
  box,
  exportCourse,
  exportLink,
  openPack,
  press,
  turnTo,
  writeQuestion,
  yamlBox,
} from "./support/editor";

const awkward = `</script><img src=x onerror=alert(1)> "double" 'single' <!-- $& [go](javascript:alert(1))`;
const awkwardPack = `# ${awkward}
goldspan: 1
title: ${JSON.stringify(awkward)}
items:
  - id: 'a/b "c" #d'
    question: ${JSON.stringify(awkward)}
    required: [Canberra]
`;

function linkTo(json: string): string {
  return `#/link/1.${deflateSync(json).toString("base64url")}`;
}

async function expectGraded(scope: Page | FrameLocator): Promise<void> {
  await answer(scope, "Sydney");
  await expect(scope.locator(".outcome .verdict")).toHaveText("Fail");
  await answer(scope, "It is Canberra.");
  await expect(scope.locator(".outcome .verdict")).toHaveText("Pass");
}

test.beforeEach(async ({ page, context }) => {
  await context.setOffline(true);
  await open(page, "#/edit");
});

test("an exported course grades offline, and exports again", async ({ page }) => {
  await writeQuestion(page);
  await turnTo(page, "Export");
  await page.getByRole("checkbox", { name: "Include the tools" }).check();
  const path = await exportCourse(page);
  await expectAccessible(page);
  await expectFitsPhone(page);
  await page.goto(fileUrl(path));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Capitals");
  await expectGraded(page);

  await page.getByRole("link", { name: "Write" }).click();
  await box(page, "Course title").fill("Cities");
  await page.goto(fileUrl(await exportCourse(page)));
  await expect(page).toHaveTitle("Cities");
  await expectGraded(page);
});

test("a link opens on the course, and leaves the draft alone", async ({ page }) => {
  await writeQuestion(page);
  const link = await exportLink(page);
  await turnTo(page, "Form");
  await box(page, "Required span 1").fill("Changed since");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("Changed since"));
  await page.goto(link);
  await page.reload();
  await expectGraded(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Write" }).click();
  await expect(box(page, "Required span 1")).toHaveValue("Changed since");

  await page.goBack();
  await press(page, "Edit a copy");
  await expect(box(page, "Required span 1")).toHaveValue("Canberra");
  await press(page, "Drafts");
  await expect(page.locator(".drafts li")).toHaveCount(2);
});

test("the snippet shows the question from the downloaded file", async ({ page }) => {
  await writeQuestion(page);
  await exportCourse(page);
  await page.goto(hostPage(await box(page, "Embed snippet").inputValue(), ""));
  await expectGraded(page.frameLocator("iframe"));
  await open(page);
});

test("the draft can be previewed as a learner sees it", async ({ page }) => {
  await writeQuestion(page);
  await turnTo(page, "Export");
  await page.getByRole("link", { name: "Preview as a learner" }).click();
  await expectGraded(page);
});

test("awkward text survives every export as text", async ({ page }) => {
  const expectText = async (scope: Page | FrameLocator) => {
    await expect(scope.locator(".prompt")).toHaveText(awkward);
    await expect(scope.locator('img, a[href^="javascript"]')).toHaveCount(0);
    await expectGraded(scope);
  };
  await openPack(page, "awkward.yaml", awkwardPack);
  const path = await exportCourse(page);
  const snippet = await box(page, "Embed snippet").inputValue();
  const link = await exportLink(page);

  await page.goto(link);
  await expectText(page);
  await page.goto(hostPage(snippet, ""));
  await expect(page.locator("main > *")).toHaveCount(2);
  await expectText(page.frameLocator("iframe"));
  await page.goto(fileUrl(path));
  await expect(page).toHaveTitle(awkward);
  await expectText(page);

  await page.evaluate(() => localStorage.clear());
  await open(page, "#/edit");
  await openPack(page, "course.html", readFileSync(path));
  await turnTo(page, "YAML");
  await expect(yamlBox(page)).toHaveValue(awkwardPack);
});

test("an unfinished course is not exported, and says where", async ({ page }) => {
  await turnTo(page, "Export");
  await expect(page.getByRole("alert")).toContainText(
    "in question 1, the item has nothing to check",
  );
  await expect(page.getByRole("button", { name: "Download the course" })).toHaveCount(0);
});

test("a link's scripts wait to be allowed", async ({ page }) => {
  await openPack(page, "lab.yaml", readFileSync(join(root, "fixtures", "eval-lab.yaml")));
  const link = await exportLink(page);
  let workers = 0;
  page.on("worker", () => workers++);
  await page.goto(`${link}/lesson/rescore`);
  await expect(page.getByText("This step runs scripts")).toBeVisible();
  await expectAccessible(page);
  expect(workers).toBe(0);
  await press(page, "Run the pack's scripts");
  await expect.poll(() => workers).toBeGreaterThan(0);
});

test("a link is limited before and after unpacking", async ({ page }) => {
  const pack = JSON.stringify({ goldspan: 1, title: "Padded", items: [{ exact: "a" }] });
  const expectRefusal = async (route: string, cause: string) => {
    await open(page, route);
    await expect(page.getByRole("alert")).toContainText(cause);
  };
  await open(page, linkTo(pack.padEnd(1 << 20)));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Padded");
  await expectRefusal(linkTo(pack.padEnd((1 << 20) + 1)), "limit of 1 MB");
  await expectRefusal(`#/link/1.${"A".repeat(31_998)}`, "damaged or cut short");
  await expectRefusal(`#/link/1.${"A".repeat(31_999)}`, "limit of 32,000 characters");
  await expectRefusal(linkTo(pack).slice(0, -8), "damaged or cut short");
  await expectRefusal(linkTo(pack).replace("1.", "2."), "newer Goldspan");
  await expectRefusal(linkTo('{"goldspan": 1, "items": [{}]}'), "nothing to check");

  await open(page, "#/edit");
  const long = { goldspan: 1, intro: randomBytes(30_000).toString("hex"), items: [{ exact: "a" }] };
  await openPack(page, "long.json", JSON.stringify(long));
  await turnTo(page, "Export");
  await expect(page.getByText("Share the course as a file instead")).toBeVisible();
});
