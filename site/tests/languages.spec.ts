import { de } from "../src/ui/texts/de";
import { en } from "../src/ui/texts/en";
import { es } from "../src/ui/texts/es";
import { fr } from "../src/ui/texts/fr";
import { it } from "../src/ui/texts/it";
import { pt } from "../src/ui/texts/pt";
import { zh } from "../src/ui/texts/zh";
import { expect, hostPage, test } from "./support";
import { goldSpan, openLinked } from "./support/packs";

test("every language has every text, with the same placeholders", () => {
  const shape = (catalogue: Record<string, string>) =>
    Object.entries(catalogue).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const catalogue of [de, es, fr, it, pt, zh]) {
    expect(shape(catalogue)).toEqual(shape(en));
    expect(Object.values(catalogue)).not.toContain("");
  }
});

test("a pack's language words its page, and its own texts come first", async ({ page }) => {
  const items = [{ id: "a", question: "Was ist LIFO?", required: ["Stapelspeicher"] }];
  await openLinked(page, { lang: "de-AT", texts: { check: "<Los> {n}" }, items });
  await expect(page.locator("html")).toHaveAttribute("lang", "de-AT");
  await page.getByRole("textbox", { name: "Ihre Antwort" }).fill("ein Stapelspeichr");
  await page.getByRole("button", { name: "<Los> {n}" }).click();
  await expect(page.locator(".outcome")).toHaveText("Falsch Das stimmt noch nicht.");
  await expect(page.locator("li.near")).toContainText("Schreibweise von „Stapelspeichr“");
  await expect(page.locator(".tally")).toContainText("0 von 1 richtig");
  await expect(page.getByText("von einem Sprachmodell übersetzt")).toBeVisible();

  await openLinked(page, { lang: "fi", items });
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  await expect(page.getByRole("button", { name: "Check" })).toBeVisible();
});

test("an element speaks its item's language, or else its page's", async ({ page }) => {
  const item = { question: "Q", required: ["pila"], negation: "aware" };
  const elements = [
    goldSpan({ ...item, lang: "zh-CN" }),
    `<div lang="it">${goldSpan(item)}</div>`,
    goldSpan({ ...item, texts: { check: "Send" } }),
    goldSpan(item, 'lang="es"'),
    goldSpan({ ...item, texts: { chek: "Send" } }),
  ];
  await page.goto(hostPage(elements.join("")));
  await expect(page.getByRole("button")).toHaveText(["检查", "Verifica", "Send", "Check"]);
  await expect(page.getByRole("alert")).toContainText('texts has no key "chek"');
  await page.getByRole("textbox").last().fill("Nunca es una pila");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Fail");
});
