/** The engine's Markdown and the page's must agree: what was text in a bank is shown as that text. */

import { answer, buildAround, expect, expectFitsPhone, fileUrl, test } from "./support";

const texts = [
  "2*3*4, _x_, `y`, ~~z~~ and a \\ b\\.",
  "# 1. [a](b) [[1]] <b> &amp; $5, $a.$b",
  "1. not a list",
];
const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const dot = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";

const bank = `<quiz>
<question type="shortanswer"><name><text>Text</text></name><questiontext format="html"><text><![CDATA[
${texts.map((text) => `<p>${escaped(text)}</p>`).join("")}
<p>H<sub>2</sub>O, \\(a_1 &lt; b\\) <img src="@@PLUGINFILE@@/dot.gif" alt="A dot"></p>
<table><tr><th>Key</th></tr><tr><td>a|b</td></tr></table>]]></text>
<file name="dot.gif" encoding="base64">${dot}</file></questiontext>
<answer fraction="100"><text>SELECT</text></answer></question>
<question type="cloze"><name><text>Blanks</text></name><questiontext format="html"><text><![CDATA[
<p>Six {1:MC:=&gt;~*} two, and <b>half is {1:NM:=3}</b>.</p>]]></text></questiontext></question>
</quiz>`;

test("a course built from a bank shows its text, image and maths, and grades as Moodle does", async ({
  page,
}) => {
  const site = buildAround({ "bank.xml": bank });
  expect(site.status, site.stderr).toBe(0);
  await page.goto(fileUrl(site.page));
  for (const text of texts) await expect(page.getByText(text, { exact: true })).toBeVisible();
  await expect(page.getByRole("img", { name: "A dot" })).toHaveJSProperty("naturalWidth", 1);
  await expect(page.getByRole("cell", { name: "a|b" })).toBeVisible();
  await expect(page.locator("math msub")).toHaveCount(1);
  await expect(page.getByRole("combobox").getByRole("option")).toContainText([">", "*"]);

  await answer(page, "SELECT or FROM");
  await expect(page.locator("[data-verdict=fail]").first()).toBeVisible();
  await answer(page, "select");
  await expect(page.locator("[data-verdict=pass]").first()).toBeVisible();
  await expectFitsPhone(page);
});
