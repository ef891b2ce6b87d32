import { parseBlocks } from "../src/ui/markdown-parser";
import { expect, expectFitsPhone, hostPage, test } from "./support";
import { goldSpan, openLinked } from "./support/packs";

const asked = (questions: string[]) => ({
  items: questions.map((question, i) => ({ id: `q${i}`, question, exact: "x" })),
});

test("text that only looks like markup stays as typed", async ({ page }) => {
  const typed = [
    "It costs $5 and $10, or $5-$10, or US$5 to A$7.",
    "From $5 each to 10$. Or 5 $ and 10 $.",
    "2*3*4 and snake_case_name and a * b * c",
    "echo $HOME/$USER and $foo$bar, at $$ or $$$",
    "<b>bold</b> <img src=x> &lt; &amp; <https://example.org>",
    "[go](javascript:alert(1)) ![far](https://example.org/a.png) [a][b] [[1]] ~~x~~",
    "[a]: https://example.org",
    "Title\n---",
    "    indented",
    "1945.",
    "#",
    String.raw`$\frac{1$ and $\nosuch{x}$ and $\href{https://example.org}{x}$`,
  ];
  await openLinked(page, asked(typed));
  await expect(page.locator(".prompt")).toHaveText(typed);
  await expect(page.locator(".prompt .markdown > p")).toHaveCount(typed.length);
  await expect(page.locator(".prompt p *")).toHaveCount(0);
});

test("maths, tables and the rest of Markdown are drawn, under the page's policy", async ({
  page,
}) => {
  const image =
    "data:image/svg+xml;base64,PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciLz4=";
  const cases: [source: string, selector: string, texts: string[]][] = [
    [
      String.raw`$\Theta(n)$, \(a_1*b_1*c\), the $n$th, $5 or $y$`,
      "math",
      ["Θ(n)", "a1∗b1∗c", "n", "y"],
    ],
    [String.raw`$$\frac{a}{b}$$ and \[\boldsymbol{x}\]`, "math[display=block]", ["ab", "𝒙"]],
    ["> To be\nWho said it?\n2. Bacon", ".markdown > *", ["To be", "Who said it?", "Bacon"]],
    ["Sum:\n$$\na\n- b\n$$", "math[display=block]", ["a−b"]],
    ["| n | cost |\n|---|--:|\n| 1 | $n^2$ |", "td.align-right msup", ["n2"]],
    ["`$x$` and \\$y\\$ &#91;1]", "p", ["$x$ and $y$ [1]"]],
    ["*a* **b**, **“c”**: _d_ 这是**重点**内容", "em, strong", ["a", "b", "“c”", "d", "重点"]],
    [
      "# Head\n\n3. one\n   - two\n\n> three\n\n```\n*four*\n```",
      "h2, ol[start='3'] ul, blockquote, pre",
      ["Head", "two", "three", "*four*"],
    ],
    [`![a dot](${image}) [here](https://example.org)`, "img[alt='a dot'], a[rel]", ["", "here"]],
    [`$$${"x+".repeat(60)}1$$\n\n|${" wide |".repeat(20)}\n|${"-|".repeat(20)}`, "mn", ["1"]],
  ];
  await openLinked(page, asked(cases.map(([source]) => source)));
  for (const [i, [source, selector, texts]] of cases.entries()) {
    await expect(page.locator(".prompt").nth(i).locator(selector), source).toHaveText(texts);
  }
  await expectFitsPhone(page);
});

test("the element typesets its own children, options, hints and explanations", async ({ page }) => {
  const item = {
    choices: [
      { text: "$n^2$", hint: "Halve $k$." },
      { text: "$n$", correct: true },
    ],
    explanation: String.raw`\(\log m\)`,
  };
  await page.goto(hostPage(goldSpan(item, "", "Is <b>$x_1$</b> <code>$a$</code> for $5?")));
  await expect(page.locator(".prompt b msub")).toBeVisible();
  await expect(page.locator(".prompt code")).toHaveText("$a$");
  await page.getByRole("radio").first().check();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Show answer" }).click();
  await expect(page.locator(".option math")).toHaveCount(2);
  await expect(page.locator(".hint math, .missing math, .explanation math")).toHaveText([
    "k",
    "n",
    /log.*m/,
  ]);
});

test("any jumble of marks parses into balanced tokens, and loses no word", () => {
  const marks = ["$", "$$", "\\(", "\\)", "\\[", "\\]", "[[1]]", "&#91;", "*", "_", "`", "[", "]"];
  const pieces = [...marks, "\n", "\n", "\n\n", "> ", "- ", "2.", "#", " ", "  ", "\\", "é", "é"];
  let seed = 1;
  const piece = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  const words = (text: string) => text.split("é").length;
  const broken = Array.from({ length: 20_000 }, () => Array.from({ length: 16 }, piece).join(""))
    .filter((source) => !source.includes("```"))
    .filter((source) => {
      const tokens = parseBlocks(source, { blanks: true }).flatMap((t) => t.children ?? t);
      const depth = tokens.reduce((sum, { nesting }) => sum + nesting, 0);
      return depth !== 0 || words(tokens.map(({ content }) => content).join("")) !== words(source);
    });
  expect(broken).toEqual([]);
});
