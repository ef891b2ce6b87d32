/** The lab across reloads, without storage, in a sandboxed frame, and from another author. */

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blockStorage, dist, drop, expect, fileUrl, open, root, test } from "./support";
import { hostPage, written } from "./support/hosts";
import {
  exactScorer,
  expectFigures,
  expectHeading,
  openStep,
  runScorer,
  scorerField,
} from "./support/lab";
import { buildAround } from "./support/learner";
import { trackWorkers } from "./support/workers";

const key = "goldspan:lab:eval-lab";

test("the scorer and the progress outlast a reload", async ({ page }) => {
  await openStep(page, "score");
  await runScorer(page, exactScorer());
  await expectHeading(page, "9 of 9 checks pass");
  await scorerField(page).fill("# not yet run");
  await page.reload();
  await expect(scorerField(page)).toHaveValue("# not yet run");
  await expect(page.getByRole("link", { name: /^Repair the scorer ?, done$/ })).toBeVisible();
  await expect(page.getByText("Nine of nine.")).toBeHidden();
});

test("work that was stored in format 1 opens", async ({ page }) => {
  const stored = readFileSync(join(root, "fixtures/released/1/lab.json"), "utf8");
  await page.addInitScript(([k = "", v = ""]) => localStorage.setItem(k, v), [key, stored]);
  await openStep(page, "score");
  await expectHeading(page, "5 of 9 checks pass");
  await openStep(page, "judge");
  await expectFigures(page, { Agreed: ["6 of 6", "4 of 5"] });
  await openStep(page, "gate");
  await expect(page.getByText("broken it in 2 of 5 ways")).toBeVisible();
});

test("stored work that is damaged gives way to the starter", async ({ page }) => {
  await page.addInitScript((k) => localStorage.setItem(k, '{"format":1,"scorer":7}'), key);
  await openStep(page, "score");
  await expectHeading(page, "2 of 9 checks pass");
});

test("a second tab follows the scorer", async ({ page, context }) => {
  await openStep(page, "score");
  const other = await context.newPage();
  await openStep(other, "score");
  await scorerField(other).fill(exactScorer());
  await expect(scorerField(page)).toHaveValue(exactScorer());
});

test("without storage, the scorer still reaches the later steps", async ({ page }) => {
  await blockStorage(page);
  await openStep(page, "score");
  await scorerField(page).fill(exactScorer("answer = answer.lower()"));
  await expect(page.getByText("your scorer lasts until you reload")).toBeVisible();
  await page.getByRole("link", { name: "Rescore the stored answers" }).click();
  await expectHeading(page, "4 of 13 stored answers flip");
});

test.describe("in a sandboxed frame", () => {
  // axe cannot enter such a frame. The same views are checked outside one.
  test.use({ checkAccessibility: false });

  for (const [step, shows] of Object.entries({
    score: "2 of 9 checks pass",
    judge: "5 of 6",
    calibrate: "3/4",
    headline: "12 of 13",
    rescore: "5 of 13 stored answers flip",
    earned: "it changes the protected file checks.txt",
    denominator: "37.5%",
    passk: "58.3%",
    gate: "each once, and all passed",
  })) {
    test(`the step ${step} works alone`, async ({ page }) => {
      copyFileSync(dist("index.html"), written("course.html", ""));
      const address = `course.html#/embed/lesson/eval-lab/${step}`;
      const size = 'width="900" height="700"';
      await page.goto(
        hostPage(`<iframe sandbox="allow-scripts" src="${address}" ${size}></iframe>`, ""),
      );
      const frame = page.frameLocator("iframe");
      await expect(frame.locator(".lab")).toContainText(shows);
      if (step !== "score") return;
      await runScorer(frame, exactScorer('answer == "Yes" and max(range(1 << 30))'));
      await expectHeading(frame, "8 of 9 checks pass");
    });
  }
});

const unitsLab = `goldspan: 1
id: eval-lab
title: Units
lesson:
  - {id: score, title: Repair it, lab: score}
  - {id: gate, title: Gate it, lab: gate}
lab:
  inputs: [metres, unit]
  starter: |
    def score(metres, unit, answer):
        return "pass" if answer.endswith(unit) else "fail"
  reference: |
    def score(metres, unit, answer):
        return "pass" if answer == "%g %s" % (metres / 1000, unit) else "fail"
  checks:
    - {id: right, metres: 1500, unit: km, answer: 1.5 km, expect: pass}
    - {id: <b>unit</b>, metres: 1500, unit: km, answer: 1500 km, expect: fail}
  gate:
    pinned: 1
    cases: [{id: G, metres: 250, unit: km, answer: 0.25 km, expect: pass}]
`;

test("an instructor's lab plays in a page built around it", async ({ page }) => {
  const site = buildAround({ "units.yaml": unitsLab.replace("eval-lab", "units") });
  await page.goto(fileUrl(site.page, "#/lesson/units/score"));
  await expectHeading(page, "1 of 2 checks pass");
  await expect(page.getByRole("row").last()).toHaveText(
    '<b>unit</b>1500"km""1500 km"failpassWrong',
  );
  await page.getByText("Show a repair").click();
  await page.getByRole("button", { name: "Put it in the editor" }).click();
  await expectHeading(page, "2 of 2 checks pass");
});

test("an opened pack runs no script unasked, and leaves the lesson's scorer alone", async ({
  page,
}) => {
  await page.addInitScript(trackWorkers);
  await open(page, "#/edit");
  await drop(page.locator("main"), "units.yaml", unitsLab);
  await expect(page.getByRole("textbox", { name: "Title" }).first()).toHaveValue("Units");
  await expect(async () => {
    await open(page, "#/course/eval-lab~copy");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Units");
  }).toPass();
  const openOwn = (step: string) => open(page, `#/lesson/eval-lab~copy/${step}`);
  const started = () => page.evaluate(() => workers.length);
  const before = await started();

  await openOwn("gate");
  await expect(page.getByRole("button", { name: "Run the pack's scripts" })).toBeVisible();
  await openOwn("score");
  await expect(page.getByText("It runs only when you ask.")).toBeVisible();
  await scorerField(page).fill("def score(metres, unit, answer): return 'fail'");
  expect(await started()).toBe(before);
  expect(await page.evaluate((k) => localStorage.getItem(k), key)).toBeNull();

  await page.getByRole("button", { name: "Run the checks" }).click();
  await expectHeading(page, "1 of 2 checks pass");
  await openOwn("gate");
  await page.getByRole("button", { name: "Run the pack's scripts" }).click();
  await expectFigures(page, { Pinned: "1", Ran: "1", Passed: "0" });
  await openStep(page, "score");
  await expectHeading(page, "2 of 9 checks pass");
});
