/** A lab's conclusions show only over the figures that they quote, and a learner's scorer is not lost. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, root, test } from "./support";
import { exactScorer, expectHeading, openStep, runScorer, scorerField } from "./support/lab";

test("the closing text follows the scorer, which outlasts two Resets and a fresh start", async ({
  page,
}) => {
  const closing = page.getByText("Nine of nine");
  const own = exactScorer("print('mine')");
  const back = page.getByRole("button", { name: "Bring back the earlier text" });
  await openStep(page, "score");
  await runScorer(page, own);
  await expect(closing).toBeVisible();
  await page.getByRole("button", { name: "Reset" }).dblclick();
  await expectHeading(page, "2 of 9 checks pass");
  await expect(closing).toBeHidden();
  await page.reload();
  await expectHeading(page, "2 of 9 checks pass");
  await expect(closing).toBeHidden();
  await back.click();
  await expect(closing).toBeVisible();

  await page.getByRole("button", { name: "Start the lesson again" }).click();
  await page.getByRole("button", { name: "Clear them" }).click();
  await page.getByRole("link", { name: "Next Repair the scorer" }).click();
  await expectHeading(page, "2 of 9 checks pass");
  await back.click();
  await expect(scorerField(page)).toHaveValue(own);

  await runScorer(page, exactScorer("while True: answer = 'x' * 9000000"));
  await expect(page.getByText("Running the scorer…")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("The run was stopped.")).toBeVisible();
});

test("the repair's figures are quoted only under the repair, which is chosen once", async ({
  page,
}) => {
  const released = readFileSync(join(root, "fixtures/released/1/lab.json"), "utf8");
  await page.addInitScript((text) => {
    localStorage["goldspan:lab:eval-lab"] ??= text;
  }, released);
  await openStep(page, "rescore");
  await expect(page.getByText("These figures come from your scorer")).toBeVisible();
  await expect(page.locator(".closing")).toBeHidden();
  await page.getByRole("radio", { name: "Reference repair" }).check();
  await expect(page.locator(".closing")).toBeVisible();
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page.getByRole("radio", { name: "Reference repair" })).toBeChecked();
  await expect(page.locator(".closing")).toContainText("six earned passes", { useInnerText: true });
});
