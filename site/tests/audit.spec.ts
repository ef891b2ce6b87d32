import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { drop, expect, expectFitsPhone, open, root, shared, test } from "./support";
import { press } from "./support/editor";
import { chooseTable, saved } from "./support/tables";

interface Expected {
  declared: number;
  counts: Record<string, number>;
  pass_at?: number[];
  pass_hat?: number[];
}

const part = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const refusal = (page: Page) => page.locator("main .notice.error");

/** The buckets that hold any attempt. */
async function counts(page: Page): Promise<Record<string, number>> {
  const entries = await part(page, "Every declared attempt")
    .locator("[data-bucket]:not(.none)")
    .evaluateAll((all) =>
      all.map((e) => [e.dataset.bucket, Number(e.querySelector("dd")?.textContent)]),
    );
  return Object.fromEntries(entries);
}

const expectCounts = (page: Page, want: Record<string, number>) =>
  expect.poll(() => counts(page)).toEqual(want);

async function audit(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.getByRole("heading", { level: 1 }).waitFor();
  const another = page.getByRole("button", { name: "Open another file" });
  if (await another.isVisible()) await another.click();
  await chooseTable(page, name, content);
}

const runTable = (rows: object[], tasks = ["t1", "t2"]) =>
  JSON.stringify({ protocol: { tasks, attempts: 2 }, rows });
const passed = { task: "t1", attempt: 1, state: "finished", recorded: "pass" };

test.beforeEach(({ page }) => open(page, "#/audit"));

test("every public log gives its published counts, pass@k and pass^k", async ({ page }) => {
  const folder = shared("data/logs");
  const logs: Record<string, Expected> = JSON.parse(
    readFileSync(join(folder, "expected.json"), "utf8"),
  );
  for (const [name, want] of Object.entries(logs)) {
    // The name says nothing of the format.
    await audit(page, "log", readFileSync(join(folder, name)));
    await expectCounts(page, want.counts);
    await expect(page.locator(".rates")).toContainText(`of ${want.declared} declared attempt`);
    for (const [column, rates] of [want.pass_at, want.pass_hat].entries()) {
      for (const [k, rate] of (rates ?? []).entries()) {
        const row = page.locator(".passk tbody tr").nth(k);
        const cell = await row
          .locator("th, td")
          .nth(column + 1)
          .innerText();
        expect(Math.abs(Number.parseFloat(cell) - 100 * rate), `${name}: ${cell}`).toBeLessThan(
          0.06,
        );
      }
    }
  }
});

test("regrading the public GSM8K sample by its last number flips nothing", async ({ page }) => {
  await audit(page, "s.jsonl", readFileSync(shared("data/logs/lm-eval/samples_gsm8k.jsonl")));
  await press(page, "Regrade");
  await expect(
    page.getByRole("heading", { name: "0 of 3 regraded answers flipped" }),
  ).toBeVisible();
});

test("the sample is audited, regraded and compared", async ({ page }) => {
  await press(page, "Try a sample log");
  await expectCounts(page, { pass: 33, fail: 4, timeout: 5, error: 2, unknown: 1, missing: 3 });
  await expect(page.locator(".rates .value")).toHaveText(["89.2%", "89.2%", "68.8%"]);

  await press(page, "Regrade");
  const regrading = part(page, "Regrade the answers");
  // Eight false greens go, and the unscored answer, which is right, comes in.
  await expect(regrading.locator(".stats .value")).toHaveText(["8", "0", "68.8%", "54.2%"]);
  await expect(regrading.locator(".evidence").first()).toContainText("Nigeria");

  await press(page, "Compare with a second sample");
  const comparing = part(page, "Compare with another run");
  await expect(comparing.locator(".stats .value")).toHaveText(["68.8%", "87.5%", "+18.8 points"]);
  await expectFitsPhone(page);
});

test("a log is regraded against a pack, and few changes name no winner", async ({ page }) => {
  await audit(page, "a.csv", "task,answer,result\nt1,Not Paris,pass\nt2,Rome,pass\n");
  const pack = "goldspan: 1\nitems:\n- {id: t1, required: [Paris], negation: aware}\n";
  await page
    .getByLabel("Use a pack file")
    .setInputFiles({ name: "p.yaml", mimeType: "text/plain", buffer: Buffer.from(pack) });
  await expect(page.getByRole("heading", { name: "1 of 1 regraded answer flipped" })).toBeVisible();

  const comparing = part(page, "Compare with another run");
  await drop(comparing.locator(".drop-zone"), "b.csv", "task,result\nt1,fail\nt2,pass\nt3,pass\n");
  await expect(comparing).toContainText("No winner");
  await expect(comparing).toContainText("1 task only in the second run");
});

test("groups are audited apart, and an inferred total can be declared", async ({ page }) => {
  await audit(page, "a.csv", "model,task,result\nx,t1,pass\nx,t2,timeout\ny,t1,fail\ny,t2,fail\n");
  await expectCounts(page, { pass: 1, timeout: 1 });
  await expect(page.locator(".audit")).toContainText("inferred");
  await page.getByRole("radio", { name: "y", exact: true }).check();
  await expectCounts(page, { fail: 2 });
  await page.getByText("Declare a total", { exact: true }).click();
  await page.getByLabel("Tasks", { exact: true }).fill("1");
  await press(page, "Declare");
  await expect(refusal(page)).toBeVisible();
  await page.getByLabel("Tasks", { exact: true }).fill("5");
  await press(page, "Declare");
  await expectCounts(page, { fail: 2, missing: 3 });
});

test("the report has no script, keeps text as text, and names its input", async ({ page }) => {
  const task = "<img src=x onerror=alert(1)>";
  const table = runTable([{ ...passed, task, answer: "</script>" }], [task]);
  await audit(page, `${task}.json`, table);
  await expectCounts(page, { pass: 1, missing: 1 });
  await expect(page.locator("main img")).toHaveCount(0);
  const report = await saved(page, /^Download the report$/);
  expect(report).toContain(createHash("sha256").update(table).digest("hex"));
  expect(report).toContain("&lt;img src=x");
  expect(report).not.toMatch(/<script|<img/i);
});

test("a file that cannot be counted is refused by its cause", async ({ page }) => {
  const log = readFileSync(join(root, "engine/internal/evals/logs/testdata/inspect.json"));
  const many = Array.from({ length: 101 }, (_, i) => `t${i + 1}`);
  for (const [content, cause] of [
    [log.subarray(0, log.length / 2), "cut off"],
    ["%PDF-1.7\n", "PDF"],
    [runTable([passed, passed]), "duplicate"],
    [`{"protocol": ${"[".repeat(100_000)}`, "limit of 64"],
    [runTable([passed], many), "limit of 100"],
  ] as const) {
    await audit(page, "runs.json", content);
    await expect(refusal(page)).toContainText(cause);
  }
  await page.getByLabel("Most tasks").fill("101");
  await press(page, "Read again");
  await expectCounts(page, { pass: 1, missing: 201 });
});

const caseFile = (name: string) =>
  readFileSync(join(root, "engine/internal/evals/logs/testdata", name));
const table = (attempts: string[]) =>
  `task,result\n${Array.from({ length: 20 }, (_, t) => attempts.map((a) => `t${t},${a}\n`).join("")).join("")}`;

test("a scale has no rate until it has a pass mark, and several files are one run", async ({
  page,
}) => {
  await audit(page, "likert.json", caseFile("inspect_likert.json"));
  await expect(page.locator(".rates .value")).toHaveText(["3.750", "undefined", "undefined"]);
  await press(page, "Name the least score that passes");
  await expect(page.getByLabel("Pass at")).toBeFocused();
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await expectCounts(page, { pass: 3, fail: 1 });

  await press(page, "Open another file");
  const samples = (subject: string, acc: number) => ({
    name: `samples_${subject}_2026-01-02T03-04-05.6.jsonl`,
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify({ doc_id: 0, resps: [], filter: "none", acc })),
  });
  await page
    .getByLabel("Drop a log or a table of runs here")
    .setInputFiles([samples("law", 1), samples("art", 0)]);
  await expect(page.getByRole("group", { name: "2 subtasks" }).locator("tbody tr")).toHaveText([
    /^Total50%50% 1 of 2$/,
    /^law100%100%/,
    /^art0%0%/,
  ]);
  await expectFitsPhone(page);
});

test("each run keeps its own total, also after a visit elsewhere", async ({ page }) => {
  await audit(page, "results.csv", table(["pass", "pass", "pass"]));
  await page.getByText("Declare a total", { exact: true }).click();
  await page.getByLabel("Attempts at each", { exact: true }).fill("4");
  await press(page, "Declare");
  await expectCounts(page, { pass: 60, missing: 20 });

  // Beside the box, and under the same name.
  await drop(page.getByRole("heading", { level: 1 }), "results.csv", table(["pass", "pass"]));
  const figures = part(page, "Compare with another run").locator(".stats .value");
  await expect(figures).toHaveText(["75%", "100%", "+25 points"]);
  await press(page, "If it owed more, declare that");
  await page.getByLabel("Attempts at each, second run").fill("4");
  await press(page, "Apply to the second run");
  await expect(figures).toHaveText(["75%", "50%", "−25 points"]);

  await page.evaluate(() => location.assign("#/calibrate"));
  await page.getByRole("heading", { name: "Calibrate a judge" }).waitFor();
  await page.goBack();
  await expect(figures).toHaveText(["75%", "50%", "−25 points"]);
  await expect(page.getByLabel("Attempts at each", { exact: true })).toHaveValue("4");
});

test("regrading says what it chose, and warns of flips that run one way", async ({ page }) => {
  const row = (task: number) => `${task},fail,box,"It was in the box at first.\nANSWER: crate"\n`;
  await audit(page, "a.csv", `task,result,target,prediction\n${[1, 2, 3].map(row).join("")}`);
  await press(page, "Regrade");
  const regrading = part(page, "Regrade the answers");
  await expect(regrading).toContainText("0 of 3 regraded answers flipped");
  await expect(regrading).toContainText("Chosen from the log. The targets are text.");
  await page.getByLabel("Read the targets as").selectOption("text");
  await expect(regrading).toContainText("All 3 flips run one way");
});

test("Cancel stops a read, and the next file does not wait for it", async ({ page }) => {
  await audit(page, "large.csv", `task,result\n${"t,pass\n".repeat(1_900_000)}`);
  await press(page, "Cancel");
  await chooseTable(page, "small.csv", "task,result\nt1,pass\n");
  await expectCounts(page, { pass: 1 });
});

test("a long regrading shows its progress, and can be cancelled and taken up again", async ({
  page,
}) => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `t${i},pass,${i}/2,It is ${i / 2}.\n`);
  await audit(page, "long.csv", `task,result,target,prediction\n${rows.join("")}`);
  const regrading = part(page, "Regrade the answers");
  // The bar is pressed as it appears, however fast the machine is.
  await regrading.evaluate((section) => {
    const watch = new MutationObserver(() => {
      const cancel = section.querySelector<HTMLElement>("progress + button");
      if (cancel) watch.disconnect();
      cancel?.click();
    });
    watch.observe(section, { childList: true, subtree: true });
  });
  await press(page, "Regrade");
  await expect(regrading).toContainText("Regrading was cancelled.");
  await expect(regrading.getByRole("progressbar")).toHaveCount(0);
  await press(page, "Regrade");
  await expect(regrading).toContainText("0 of 10,000 regraded answers flipped", {
    timeout: 60_000,
  });
});

test("a folder that is dropped is one run, with a line for each file", async ({
  page,
  browserName,
}, info) => {
  test.skip(browserName !== "chromium", "Only Chromium lets a test drag a real folder.");
  const folder = info.outputPath("results");
  mkdirSync(join(folder, "more"), { recursive: true });
  // A folder's entries are listed 100 at a time.
  for (let i = 0; i < 101; i++)
    writeFileSync(join(folder, `s${i}.csv`), `task,result\nt${i},pass\n`);
  writeFileSync(join(folder, "more", "last.csv"), "task,result\nlast,fail\n");
  writeFileSync(join(folder, ".DS_Store"), "\0\0\0\x01Bud1");
  await open(page, "#/audit");
  const { x = 0, y = 0 } = (await page.locator(".drop-zone").boundingBox()) ?? {};
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  await expect(page.getByRole("heading", { name: "results", exact: true })).toBeVisible();
  await expectCounts(page, { pass: 101, fail: 1 });
});
