import type { Page } from "@playwright/test";
import {
  answer,
  dist,
  expect,
  fileUrl,
  folderAt,
  hostPage,
  listening,
  open,
  test,
} from "./support";
import { trackWorkers } from "./support/workers";

async function framed(page: Page, address: string) {
  const frame = `<iframe title="Goldspan" sandbox="allow-scripts" width="800" height="600" src="${address}"></iframe>`;
  await page.goto(hostPage(frame, ""));
  return page.frameLocator("iframe");
}

const embedded = (route: string) => fileUrl(dist("index.html"), `#/embed/${route}`);

// axe cannot reach into a sandboxed frame, so the last test runs it on the same views unframed.
test.describe('under sandbox="allow-scripts"', () => {
  test.use({ checkAccessibility: false });

  test("a question stands alone and grades, though storage throws", async ({ page }) => {
    await listening(folderAt("/course/", dist("")), async (origin) => {
      const frame = await framed(page, `${origin}/course/#/embed/q/negative-edges`);
      await answer(frame, "Bellman-Ford, for negative edges");
      await expect(frame.locator(".verdict")).toHaveText("Pass");
      await expect(frame.getByRole("navigation")).toHaveCount(0);
      await expect(frame.locator("body").evaluate(() => localStorage.length)).rejects.toThrow(
        /sandboxed/,
      );
    });
  });

  test("a frame is dressed by its address, and tells its host its height and each verdict", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const heard: unknown[] = [];
      addEventListener("message", ({ data }) => heard.push(data));
      Object.assign(window, { heard });
    });
    const heard = (type: string) =>
      page.evaluate(`heard.filter((m) => m.type === "${type}")`) as Promise<{ height: number }[]>;
    const frame = await framed(
      page,
      embedded("q/negative-edges?theme=dark&background=transparent&size=large"),
    );
    await expect(frame.locator("html")).toHaveCSS("color", "rgb(236, 230, 216)");
    await expect(frame.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await expect(frame.locator("html")).toHaveCSS("font-size", "24px");
    const height = async () => (await heard("goldspan-height")).at(-1)?.height ?? 0;
    await expect.poll(height).toBeGreaterThan(100);
    const before = await height();
    expect(before).toBeLessThan(400);
    await answer(frame, "Dijkstra");
    await expect
      .poll(() => heard("goldspan-verdict"))
      .toMatchObject([{ result: { item: "negative-edges", verdict: "fail", score: 0 } }]);
    await expect.poll(height).toBeGreaterThan(before);
  });

  test("a worker that dies is replaced", async ({ page }) => {
    await page.addInitScript(trackWorkers);
    const frame = await framed(page, embedded("q/negative-edges"));
    await answer(frame, "Dijkstra");
    await expect(frame.locator(".verdict")).toHaveText("Fail");
    await frame.locator("body").evaluate(() => workers[0]?.terminate());
    await answer(frame, "Bellman-Ford, for negative edges");
    await expect(frame.locator(".verdict")).toHaveText("Pass");
  });

  test("a step of a lesson can be finished", async ({ page }) => {
    const frame = await framed(page, embedded("lesson/green-test/case"));
    await answer(frame, "o(v+e)");
    await expect(frame.locator(".closing")).toBeVisible();
    await expect(frame.getByRole("navigation")).toHaveCount(0);
  });

  test("links lead on, from a file too, and stay embedded", async ({ page }) => {
    const frame = await framed(page, embedded("course/eval-lab"));
    await frame.getByRole("link", { name: "Question 2" }).click();
    await answer(frame, "no");
    await expect(frame.locator(".verdict")).toHaveText("Pass");
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    await frame.locator("body").evaluate(() => history.back());
    await expect(frame.locator(".tally")).toContainText("1 of 3 passed");
  });

  test("every step of both lessons opens alone", async ({ page }) => {
    test.slow();
    await open(page);
    const lessons: { id: string; lesson: { id: string; title: string }[] }[] = JSON.parse(
      (await page.locator("#goldspan-lessons").textContent()) ?? "",
    );
    expect(lessons).toHaveLength(2);
    for (const { id: pack, lesson } of lessons) {
      for (const { id, title } of lesson) {
        const frame = await framed(page, embedded(`lesson/${pack}/${id}`));
        await expect(frame.getByRole("heading", { level: 1 })).toHaveText(title);
        await frame.locator("body").evaluate(() => Goldspan.grade({ exact: "up" }, "up"));
        await expect(frame.locator("[aria-busy=true], .notice.error")).toHaveCount(0);
      }
    }
  });
});

for (const route of ["q/negative-edges", "lesson/green-test/keyword"]) {
  test(`#/embed/${route} is accessible`, async ({ page }) => {
    await page.goto(embedded(route));
    await answer(page, "Dijkstra");
    await expect(page.locator(".verdict").first()).toHaveText("Fail");
  });
}
