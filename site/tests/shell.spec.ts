/** What stands around the views: dropped files, notices, and whose route a pack's id is. */

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { answer, answerField, buildAround, drop, expect, fileUrl, open, test } from "./support";
import { box, press } from "./support/editor";

function dropAll(page: Page, files: Record<string, string>): Promise<void> {
  return page.getByRole("contentinfo").evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

const copy = {
  goldspan: 1,
  id: "green-test",
  title: "A copy",
  items: [{ id: "negative-edges", question: "What backs a priority queue?", required: ["heap"] }],
};

test("dropped banks are offered where the page is scrolled to, and open in the editor", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await open(page);
  await dropAll(page, {
    "a.gift": "::a::Capital of Peru? {=Lima}",
    "b.txt": "::b::Capital of Chad? {=N'Djamena}",
  });
  await expect(page).toHaveURL(/#\/edit/);
  const offer = page.getByText("Which one first?");
  await expect(offer).toBeVisible();
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await expect(offer).toBeInViewport();
  await press(page, "b.txt");
  await expect(offer).toHaveCount(0);
  await expect(box(page, "Question")).toHaveValue("Capital of Chad?");
});

test("several tables that are dropped with their pack are graded together", async ({ page }) => {
  await open(page);
  const handIn = (text: string) => `item,answer\nnegative-edges,${text}\n`;
  await dropAll(page, {
    "ann.csv": handIn("Ann's heap"),
    "pack.json": JSON.stringify(copy),
    "bo.csv": handIn("Bo's list"),
  });
  await expect(page).toHaveURL(/#\/grade/);
  for (const text of ["Ann's heap", "Bo's list", "A copy"])
    await expect(page.getByRole("main")).toContainText(text);
});

test("a pack with a built-in lesson's id leaves it its routes and its progress", async ({
  page,
}) => {
  await open(page, `#/link/1.${deflateSync(JSON.stringify(copy)).toString("base64url")}`);
  await answer(page, "A heap");
  await expect(page.locator(".outcome .verdict")).toHaveText("Pass");
  await open(page, "#/lesson/green-test/predict");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Three answers, one contract");
  await open(page, "#/q/negative-edges");
  await expect(page.locator(".prompt")).not.toContainText("priority queue");
  await expect(answerField(page)).toHaveValue("");

  // A page's own course keeps the id that its links and its learners' progress were made with.
  const built = buildAround({ "copy.json": JSON.stringify(copy) }).page;
  await page.goto(fileUrl(built, "#/course/green-test"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A copy");
  await page.goto(fileUrl(built, "#/lesson/green-test~built-in/predict"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Three answers, one contract");
});

test("a dropped file that is not UTF-8 is warned of in its view, and read again", async ({
  page,
}) => {
  await open(page);
  // "Да?" in Windows-1251.
  const bank = Buffer.from("::a::\xc4\xe0? {=yes}", "latin1");
  await drop(page.getByRole("heading", { level: 1 }), "bank.gift", bank);
  await expect(box(page, "Question")).toHaveValue("Äà?");
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(box(page, "Question")).toHaveValue("Да?");
  await press(page, "Close");
  await expect(page.locator(".messages .notice")).toHaveCount(0);
});
