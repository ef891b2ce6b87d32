/** What users stored with a release must open whole in every later one. These samples are never edited. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { answer, expect, hostPage, open, root, test } from "./support";
import { openPack, press, turnTo, yamlBox } from "./support/editor";
import { chooseTable, saved } from "./support/tables";

const sample = (name: string) => readFileSync(join(root, "fixtures/released/1", name), "utf8");

async function expectWholePack(page: Page): Promise<void> {
  await expect(page.getByRole("textbox", { name: "Course title" })).toHaveValue(
    "A released course",
  );
  expect(JSON.parse(await saved(page, "Save JSON"))).toMatchObject(JSON.parse(sample("pack.json")));
}

async function expectAuthorsText(page: Page): Promise<void> {
  await turnTo(page, "YAML");
  await expect(yamlBox(page)).toHaveValue(sample("pack.yaml"));
}

for (const name of ["pack.yaml", "pack.json", "course.html"]) {
  test(`${name} of format 1 opens whole`, async ({ page }) => {
    await open(page, "#/edit");
    await openPack(page, name, sample(name));
    await expectWholePack(page);
    if (name !== "pack.json") await expectAuthorsText(page);
  });
}

test("a draft of format 1 opens whole", async ({ page }) => {
  await open(page);
  await page.evaluate(
    (stored) => void Object.assign(localStorage, stored),
    JSON.parse(sample("draft.json")),
  );
  await open(page, "#/edit");
  await expectWholePack(page);
  await expectAuthorsText(page);
});

test("a link of format 1 grades, and opens whole", async ({ page }) => {
  await open(page, sample("link.txt").trim());
  await answer(page.locator(".question").first(), "It is Canberra.");
  await expect(page.locator(".outcome .verdict")).toHaveText("Pass");
  await press(page, "Edit a copy");
  await expectWholePack(page);
});

test("a run table of format 1 is counted", async ({ page }) => {
  await open(page, "#/audit");
  await chooseTable(page, "runs.json", sample("runs.json"));
  await expect(page.locator("[data-bucket] dd")).toHaveText(["1", "0", "1", "1", "1", "1", "1"]);
});

const promised = JSON.parse(sample("page.json"));

test("the routes and functions of release 1 are all there", async ({ page }) => {
  const lost = page.getByRole("heading", { name: /^There is no such|could not be drawn/ });
  await open(page, "#/nowhere");
  await expect(lost).toBeVisible();
  for (const route of promised.routes) {
    await page.goto("about:blank");
    await open(page, route);
    await expect(page.locator("h1, .question").first(), route).toBeVisible();
    await expect(lost, route).toHaveCount(0);
  }
  const functions = await page.evaluate(() => Object.keys(Goldspan));
  expect(functions).toEqual(expect.arrayContaining(promised.functions));
});

test("the attributes, parts, properties and events of release 1 all work", async ({ page }) => {
  const markup = promised.attributes.map((attributes) => {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    return `<gold-span ${written.join(" ")}>Which?</gold-span>`;
  });
  await page.goto(hostPage(markup.join("")));
  await page.evaluate((events) => {
    for (const name of events) {
      addEventListener(name, (event) => {
        document.title += ` ${event.detail.verdict}`;
      });
    }
  }, promised.events);
  let title = "Host";
  for (const element of await page.locator("gold-span").all()) {
    await answer(element, "heap tree");
    title += " pass";
    await expect(page).toHaveTitle(title);
  }
  const first = page.locator("gold-span").first();
  for (const part of promised.parts) {
    await expect(first.locator(`[part~=${part}]`).first(), part).toBeAttached();
  }
  const styles = await first.evaluate(({ shadowRoot }) =>
    [...shadowRoot.styleSheets, ...shadowRoot.adoptedStyleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join(""),
  );
  for (const property of promised.properties) expect(styles).toContain(`var(${property}`);
});
