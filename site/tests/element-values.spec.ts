/** The element's attributes for values, choices and the finer switches, and how it is dressed. */

import { answer, answerField, expect, hostPage, test } from "./support";
import { goldSpan } from "./support/packs";

const spans = (sets: readonly string[]) =>
  sets.map((set) => `<gold-span ${set}>Q</gold-span>`).join("");

test("values and switches reach the contract, and their notes are a learner's", async ({
  page,
}) => {
  const cases = [
    ['number="9.81" tolerance="1%" unit="m/s^2"', "9.8 m/s^2", /^Pass/],
    ['number="3"', "3 or 4", /^Fail.*Settle on one answer/],
    ['number="1.50" figures="3"', "1.5", /^Fail.*more significant figures/],
    ['quantity="1.5 kW"', "1500 W", /^Pass/],
    ['quantity="1.5 kW"', "1.5 kg", /^Fail.*Check the unit/],
    ['math="(x+1)^2" form="expanded"', "(x+1)(x+1)", /^Fail.*Now expand it/],
    ['number="18" extract="final"', "First 9, twice. The answer is 18.", /^Pass/],
    ['required="Bellman-Ford" typos="1"', "Belman-Ford", /^Pass.*check its spelling/],
    ['required="priority queue" forms', "priority queues", /^Pass/],
    ['required="r&eacute;sum&eacute;" accents="keep"', "resume", /^Fail.*Check the accents/],
    ['required="heap" only', "heap, stack, queue", /^Fail.*Give the answer alone/],
    [String.raw`exact="1\,000"`, "1,000", /^Pass/],
  ] as const;
  await page.goto(hostPage(spans(cases.map(([set]) => set))));
  for (const [i, [, text]] of cases.entries()) await answer(page.locator("gold-span").nth(i), text);
  await expect(page.locator(".feedback")).toHaveText(cases.map(([, , said]) => said));
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("an expression is typeset as it is typed, and its witness waits behind Show answer", async ({
  page,
}) => {
  await page.goto(hostPage(spans(['math="n(n-1)/2"'])));
  await answerField(page).fill("(n^2+n)/2");
  await expect(page.locator(".reading mfrac msup")).toBeVisible();
  await expect(page.locator(".verdict")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Fail");
  await expect(page.locator(".feedback")).not.toContainText(/at n =/i);
  await page.getByRole("button", { name: "Show answer" }).click();
  await expect(page.locator(".spoiler")).toContainText(/at n =/i);
});

test("choices are attributes too, and a doubtful or wrong attribute is named", async ({ page }) => {
  const faults = [
    ['required="1,000"', /split at each comma.*write "1\\,000"/],
    ['forbidden="f(x, y)" required="g"', /and so is "\(x, y\)"/],
    ['tolerance="1"', /needs a number/],
    ['choices="a, b"', /correct="heap"/],
    ['choices="a, b" correct="c"', /not among the choices/],
    ['required="a" theme="blue"', /dark or light/],
  ] as const;
  const sound = ['choices="heap, stack" correct="heap"', 'required="1,2,3"'];
  await page.goto(
    hostPage(spans([...sound, ...faults.map(([set]) => set)]) + goldSpan({ parts: 7 })),
  );
  await expect(page.locator(".fault")).toHaveText([
    ...faults.map(([, said]) => said),
    /mending.*(part|list)/,
  ]);
  await page.getByRole("radio", { name: "heap" }).check();
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Pass");
});

test("it can be dark and large, and keeps its hint on a slide that cuts off the rest", async ({
  page,
}) => {
  const element = spans(['required="heap" hint="A kind of tree." theme="dark" size="large"']);
  await page.goto(hostPage(`<div style="height: 420px; overflow: hidden">${element}</div>`));
  await expect(page.locator(".gold-span")).toHaveCSS("background-color", "rgb(25, 23, 19)");
  await expect(page.locator(".prompt")).toHaveCSS("font-size", "30px");
  await answer(page, "A long and wandering answer. ".repeat(60));
  await expect(page.getByText("A kind of tree.", { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".feedback")).toBeInViewport({ ratio: 1 });

  await page.locator("main > div").evaluate((slide) => slide.style.setProperty("height", "260px"));
  await page.keyboard.press("Enter");
  await expect(page.locator(".question")).toHaveClass(/capped/);
  await expect(page.getByText("A kind of tree.", { exact: true })).toBeInViewport({ ratio: 1 });
});
