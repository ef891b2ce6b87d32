import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  downloaded,
  drop,
  expect,
  expectAccessible,
  expectFitsPhone,
  open,
  root,
  test,
} from "./support";
import {
  box,
  expectSaved,
  openPack,
  press,
  turnTo,
  writeQuestion,
  yamlBox,
} from "./support/editor";

const commented = `# Week 3
goldspan: 1
title: Graphs   # working title

items:
  # The easy one.
  - id: heap
    question: Which structure gives the smallest key at once?
    required: heap   # not a stack
    negation: aware

  - id: walk
    question: Which search uses a queue?
    required: [BFS]
    negation: aware

lesson:
  - {title: One, text: "Read *this*."}
`;

const names = (page: Page) => page.locator(".question-list .name");
const findings = (page: Page) => page.locator(".finding");

async function savedYaml(page: Page): Promise<string> {
  return readFileSync(await downloaded(page, () => press(page, "Save YAML")), "utf8");
}

test.beforeEach(({ page }) => open(page, "#/edit"));

test("examples and the try-it box are graded on each keystroke", async ({ page }) => {
  await writeQuestion(page);
  await expect(page.locator(".review .looks strong")).toHaveText("Australia");
  await box(page, "Example 1").pressSequentially("Canberr");
  await expect(page.locator(".graded")).toContainText("Fail but should pass");
  await box(page, "Example 1").pressSequentially("a");
  await expect(page.locator(".graded")).toHaveText("Pass as expected");
  await box(page, "Try an answer").fill("Canberra, or Perth");
  await expect(page.locator(".review .outcome")).toContainText("Pass");
  await box(page, "Forbidden span 1").fill("Perth");
  await expect(page.locator(".review .outcome")).toContainText("Fail");
  await expectFitsPhone(page);
});

test("the form reaches every key of an item", async ({ page }) => {
  await box(page, "Question").fill("How fast?");
  await box(page, "Required span 1").fill("9.80");
  await press(page, "Options of required span 1");
  await page.getByLabel("Kind").selectOption("A number");
  await box(page, "Tolerance").fill("0.1");
  await box(page, "Units").fill("m/s\nmps");
  await press(page, "Options of required span 1");
  await box(page, "Required span 1").press("Enter");
  await page.keyboard.type("down");
  await press(page, "Options of required span 2");
  await box(page, "Alternatives").fill("downward");
  await page.getByRole("checkbox", { name: "Case counts" }).check();
  await box(page, "Except inside").fill("down under");
  await box(page, "Hint for this span").fill("Which way?");
  for (const section of ["Hint and explanation", "Matching", "Exact answers, further"]) {
    await page.locator("summary", { hasText: section }).click();
  }
  await box(page, "Hint").fill("Think.");
  await box(page, "Explanation").fill("It *falls*.");
  await page.getByLabel("Match", { exact: true }).selectOption("loose");
  await page.getByLabel("A denied span").selectOption("note");
  await page.getByLabel("must come in order").check();
  await page.getByLabel("nothing else").check();
  await page.getByLabel("At least").fill("1");
  await page.getByLabel("Part to grade").selectOption("after");
  await box(page, "Marker or pattern").fill("####");
  await box(page, "Exact answers").fill("yes");
  await press(page, "Add a rule");
  await page.keyboard.type("g");
  await box(page, "Question id").fill("fall");
  await press(page, "Options of example 1");
  await box(page, "Name").fill("none");
  await page.getByLabel("The answer is missing").check();
  await page.getByLabel("Expected verdict of example 1").selectOption("unknown");
  await expect(page.locator(".graded")).toHaveText("Unknown as expected");
  await expectAccessible(page);

  const saved = await downloaded(page, () => press(page, "Save JSON"));
  expect(JSON.parse(readFileSync(saved, "utf8")).items).toEqual([
    {
      id: "fall",
      question: "How fast?",
      match: "loose",
      required: [
        { number: "9.80", tolerance: 0.1, unit: ["m/s", "mps"] },
        { any: ["down", "downward"], case: true, except: ["down under"], hint: "Which way?" },
      ],
      or: [{ required: ["g"] }],
      ordered: true,
      at_least: 1,
      whole: true,
      negation: "note",
      extract: { after: "####" },
      exact: ["yes"],
      hint: "Think.",
      explanation: "It *falls*.",
      examples: [{ name: "none", answer: null, expect: "unknown" }],
    },
  ]);
  await expectFitsPhone(page);
});

test("the form changes only the lines that it must, and the YAML comes back to it", async ({
  page,
}) => {
  await openPack(page, "graphs.yaml", commented);
  await box(page, "Required span 1").fill("min-heap");
  await box(page, "Course title").fill("Paths");
  await turnTo(page, "YAML");
  const edited = commented
    .replace("required: heap", "required: [min-heap]")
    .replace("Graphs", "Paths");
  await expect(yamlBox(page)).toHaveValue(edited);

  await yamlBox(page).fill(
    edited.replace("[BFS]", "[BFS]\n    examples: [{answer: DFS, expect: pass}]"),
  );
  await expect(page.locator(".code-problems")).toContainText('line 15: the example "DFS"');
  await page.getByRole("button", { name: "line 15" }).click();
  await expect(page.locator(".graded-examples")).toContainText("but should pass");
  await expectAccessible(page);
  await turnTo(page, "Form");
  await expect(box(page, "Example 1")).toHaveValue("DFS");
});

test("a lesson with a lab goes through the form whole", async ({ page }) => {
  const lab = readFileSync(join(root, "fixtures", "eval-lab.yaml"), "utf8");
  await openPack(page, "lab.yaml", lab);
  await box(page, "Forbidden span 1").fill("maybe");
  expect((await savedYaml(page)).replace("    forbidden: [maybe]\n", "")).toBe(lab);
});

test("faulty YAML is placed, kept, and never reaches the form half read", async ({ page }) => {
  await turnTo(page, "YAML");
  await yamlBox(page).fill(commented.replace("required: heap", "requird: heap"));
  await expect(page.locator(".code-problems")).toContainText(/line 9: unknown key.*"required"/);
  await turnTo(page, "Form");
  await names(page).first().click();
  await press(page, "Mend it in the YAML");
  await yamlBox(page).fill("items: [");
  await turnTo(page, "Form");
  await expect(page.getByRole("alert")).toContainText("invalid YAML");
  await page.reload();
  await press(page, "Go to the YAML");
  await expect(yamlBox(page)).toHaveValue("items: [");
});

test("questions are added, moved and deleted, and deleting is undone", async ({ page }) => {
  await openPack(page, "graphs.yaml", commented);
  await press(page, "Move down");
  await expect(names(page)).toHaveText([/Which search/, /Which structure/]);
  await press(page, "Move up");
  expect(await savedYaml(page)).toBe(commented);

  await press(page, "Delete the question");
  await press(page, "Add a question");
  await page.keyboard.type("A third?");
  await press(page, "Undo");
  await expect(names(page)).toHaveText([/Which structure/, /Which search/, "A third?"]);
  await press(page, "Remove required span 1");
  await expect(page.locator(".review")).toContainText("nothing to check");
  await press(page, "Undo");
  await expect(box(page, "Required span 1")).toHaveValue("heap");
  const third = "\n  - id: q2\n    question: A third?\n    negation: aware\n\nlesson:";
  expect(await savedYaml(page)).toBe(commented.replace("\nlesson:", third));
});

test("a question keeps its id, no id is given twice, and a double click counts once", async ({
  page,
}) => {
  const ids = async () => (await savedYaml(page)).match(/(?<=- id: )\w+/g);
  const items = ["A", "B", "C"].map((name) => `  - {question: ${name}, exact: x}\n`);
  await openPack(page, "bare.yaml", `goldspan: 1\nitems:\n${items.join("")}`);
  await page.getByRole("button", { name: "Delete the question" }).dblclick();
  expect(await ids()).toEqual(["q2", "q3"]);
  expect(await savedYaml(page)).toMatch(/^id: pack-/m);

  await names(page).last().click();
  await press(page, "Delete the question");
  await press(page, "Add a question");
  await press(page, "Undo");
  expect(await ids()).toEqual(["q2", "q3", "q4"]);
  await names(page).last().click();
  await press(page, "Delete the question");
  await openPack(page, "elsewhere.yaml", `${await savedYaml(page)}# Saved, and opened again.\n`);
  await press(page, "Add a question");
  expect(await ids()).toEqual(["q2", "q3", "q5"]);
  expect(await savedYaml(page)).not.toContain("next new question");
});

test("a finding is mended, kept or dismissed with one click", async ({ page }) => {
  const weak = "question: Which scan of a list is it?\n  required: [list, O(n)]";
  await openPack(page, "weak.yaml", `goldspan: 1\nitems:\n- ${weak}\n`);
  await expect(findings(page)).toHaveText([/denial/, /question supplies/, /Case is ignored/]);
  await expectAccessible(page);
  await press(page, "Keep as example");
  await expect(page.locator(".graded")).toContainText("Pass but should fail");
  await press(page, "Use negation: aware");
  await expect(page.locator(".graded")).toHaveText("Fail as expected");
  await findings(page).first().getByRole("button", { name: "Dismiss" }).click();
  await expect(findings(page)).toHaveText([/Case is ignored/]);

  await turnTo(page, "YAML");
  await press(page, "Keep the case of “O(n)”");
  await expect(page.getByText("you dismissed 1 finding")).toBeVisible();
  await expect(page.getByText("found no fault")).toHaveCount(0);
  await expect(yamlBox(page)).toHaveValue(/any: \[O\(n\)\], case: true/);
  await press(page, "Restore");
  await expect(findings(page)).toHaveText([/question supplies/]);
});

test("a scripted scorer is probed when asked", async ({ page }) => {
  await writeQuestion(page);
  await page.getByText("Probe a scripted scorer").click();
  await box(page, "The scorer").fill(
    'def score(answer):\n    return "pass" if "Canberra" in answer else "fail"',
  );
  await press(page, "Probe the scorer");
  const inside = findings(page).filter({ hasText: "counts inside" });
  await inside.getByRole("button", { name: "Dismiss" }).click();
  await expect(findings(page).first()).toContainText("denial");
  await expect(inside).toHaveCount(0);
});

test("an image is embedded only with its alt text", async ({ page }) => {
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  const picker = page.getByLabel("Image for the question");
  await picker.setInputFiles({
    name: "notes.png",
    mimeType: "image/png",
    buffer: Buffer.from("no"),
  });
  await expect(page.getByRole("alert")).toContainText("notes.png cannot be read as an image");
  await picker.setInputFiles({ name: "dot.svg", mimeType: "image/svg+xml", buffer });
  await press(page, "Insert");
  await expect(box(page, "Question")).toHaveValue("");
  await box(page, "Alt text").fill("A [small] dot");
  await press(page, "Insert");
  await expect(box(page, "Question")).toHaveValue("![A small dot](image:1)");
  await expect(page.getByRole("img", { name: "A small dot" })).toBeVisible();
  expect(await savedYaml(page)).toContain(
    `(data:image/svg+xml;base64,${buffer.toString("base64")})`,
  );
});

test("a table of questions that is dropped anywhere opens as a pack", async ({ page }) => {
  await open(page, "#/");
  await drop(
    page.locator("main"),
    "quiz.csv",
    "Question;Required;Topic\nWhich one?;heap, tree;data\nAnd?;;\n",
  );
  await expect(box(page, "Required span 2")).toHaveValue("tree");
  await expect(page.locator(".question-list li").nth(1)).toContainText("Unfinished");
  expect(await savedYaml(page)).toContain('# The column "Topic" is no key');

  await expect(page.getByRole("region", { name: "What was imported" })).toContainText("Topic");

  await page.getByText("Probe a scripted scorer").scrollIntoViewIfNeeded();
  await page.getByLabel("Open a pack").setInputFiles(join(root, "go.mod"));
  await expect(page.getByRole("alert")).toContainText("go.mod");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(box(page, "Required span 2")).toHaveValue("tree");
});

test("a pack of thousands is searched and edited a page at a time", async ({ page }) => {
  const rows = Array.from({ length: 3000 }, (_, i) => `What is ${i} and one?,${i + 1}`);
  await openPack(page, "sums.csv", `question,required\n${rows.join("\n")}\n`);
  await expect(names(page)).toHaveCount(50);
  await page.getByRole("searchbox").fill("is 2500 and");
  await names(page).click();
  await box(page, "Required span 1").fill("many");
  await page.getByLabel("Position").fill("1");
  await page.getByLabel("Position").press("Enter");
  await expect(page.getByRole("heading", { name: "Question 1", exact: true })).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(box(page, "Required span 1")).toHaveValue("many");
});
