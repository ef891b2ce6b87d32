import type { Page } from "@playwright/test";
import {
  answer,
  answerField,
  blockStorage,
  expect,
  expectAccessible,
  expectFitsPhone,
  open,
  test,
} from "./support";

const lesson = "#/lesson/green-test";

async function predictAll(page: Page): Promise<void> {
  for (const [name, verdict, remark] of [
    ["A", "Pass", "As you predicted"],
    ["B", "Fail", "Not what you predicted"],
    ["C", "Fail", "Not what you predicted"],
  ] as const) {
    const card = page.getByRole("group", { name: `Answer ${name}` });
    await expect(page.locator(".closing")).toBeHidden();
    await expect(card.locator(".verdict, mark")).toHaveCount(0);
    await card.getByRole("button", { name: "Pass" }).press("Enter");
    await expect(card.locator(".verdict")).toHaveText(verdict);
    await expect(card).toContainText(remark);
  }
  await expect(page.locator(".closing")).toBeVisible();
}

const next = (page: Page) => page.getByRole("link", { name: /^Next/ }).click();

test("lesson one, from the predictions to where spans stop working", async ({ page }) => {
  await open(page, lesson);
  await predictAll(page);
  await expect(
    page.getByRole("group", { name: "Answer C" }).getByText(/U\+2013 EN DASH/),
  ).toBeVisible();
  await expectAccessible(page);
  for (const [text, verdicts] of [
    ["Dijkstra always finds the shortest path.", ["Pass", "Fail"]],
    ["For negative edges there is Bellman-Ford.", ["Pass", "Fail"]],
    ["o(v+e)", ["Pass", "Fail"]],
    ["Bellman-Ford needs non-negative edges.", ["Pass", "Fail"]],
    ["Bellman–Ford copes with negative edges.", ["Fail", "Pass"]],
    ["Bellman-Ford cannot cope with negative edges.", ["Pass"]],
  ] as const) {
    await next(page);
    await expect(page.locator(".closing")).toBeHidden();
    await answer(page, text);
    await expect(page.locator(".grader .verdict")).toHaveText(verdicts);
    await expect(page.locator(".closing")).toBeVisible();
  }
  await next(page);
  await expect(page.getByRole("heading", { name: "Where spans stop working" })).toBeFocused();
  await expect(page.getByRole("link", { name: /, done$/ })).toHaveCount(8);
  await next(page);
  await expect(page).toHaveURL(/#\/lesson\/eval-lab$/);
});

test("a step stays open until its goal is met, and can show an answer that meets it", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, `${lesson}/order`);
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.locator(".notice")).toHaveText("That does not meet the goal yet.");
  await expect(page.locator(".closing")).toBeHidden();
  await page.getByRole("button", { name: "Show me one" }).click();
  await expect(page.getByRole("group", { name: "Ordered" })).toContainText("Out of order");
  await expect(page.locator(".closing")).toBeVisible();
  await expectFitsPhone(page);
});

test("progress outlasts a reload, and the first screen goes on from it", async ({ page }) => {
  await open(page, lesson);
  await predictAll(page);
  await page.reload();
  await expect(page.locator(".verdict")).toHaveText(["Pass", "Fail", "Fail"]);
  await next(page);
  await answerField(page).fill("half a thought");
  await page.reload();
  await expect(answerField(page)).toHaveValue("half a thought");

  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByText("1 of 8 steps done")).toBeVisible();
  await page.getByRole("link", { name: "A green test" }).click();
  await expect(page).toHaveURL(/keyword$/);
});

test("without storage a lesson keeps its progress for the visit", async ({ page }) => {
  await blockStorage(page);
  await open(page, lesson);
  await predictAll(page);
  await next(page);
  await expect(page.getByRole("link", { name: /, done$/ })).toHaveCount(1);
  await page.goBack();
  await expect(page.locator(".verdict")).toHaveCount(3);
});

test("progress that cannot be read is no obstacle", async ({ page }) => {
  await open(page);
  await page.evaluate(() =>
    localStorage.setItem("goldspan:progress:green-test", '{"format":1,"steps":[7]}'),
  );
  await open(page, lesson);
  await predictAll(page);
});
