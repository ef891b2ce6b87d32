/** The SCORM package, launched by scorm-again as an LMS would launch it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, inflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  answer,
  answerField,
  downloaded,
  expect,
  folderAt,
  listening,
  open,
  root,
  test,
  written,
} from "./support";
import { openPack, press, turnTo } from "./support/editor";

interface Cmi {
  suspend_data?: string;
  core: { student_id: string; lesson_status?: string; exit?: string; score?: { raw: string } };
}

declare global {
  var API: {
    loadFromJSON(cmi: Cmi): void;
    on(call: string, then: () => void): void;
    cmi: object;
    lastErrorCode: string;
  };
  var Scorm12API: new (settings: object) => typeof API;
  /** What the LMS has been told to commit, the errors that it met, and how often it was told to finish. */
  var lms: { cmi?: Cmi; errors: string[]; finished: number };
}

const pack = `goldspan: 1
title: Q & A <1>
items:
  - {id: a, question: What backs a priority queue?, required: [heap]}
  - {id: b, question: Who found radium?, required: [Marie Curie], or: [{required: [Curie], credit: 0.5}]}
`;

test.use({ checkAccessibility: false });

/** Reads a zip by its central directory, and checks each CRC. */
function unzip(zip: Buffer): Map<string, string> {
  const files = new Map<string, string>();
  let at = zip.readUInt32LE(zip.length - 6);
  for (let left = zip.readUInt16LE(zip.length - 12); left > 0; left--) {
    const [size, nameSize] = [zip.readUInt32LE(at + 20), zip.readUInt16LE(at + 28)];
    const start = zip.readUInt32LE(at + 42) + 30 + nameSize;
    const data = inflateRawSync(zip.subarray(start, start + size));
    expect([crc32(data), data.length]).toEqual([
      zip.readUInt32LE(at + 16),
      zip.readUInt32LE(at + 24),
    ]);
    files.set(String(zip.subarray(at + 46, at + 46 + nameSize)), String(data));
    at += 46 + nameSize;
  }
  return files;
}

/** Exports a pack, checks its manifest, and serves it beside an LMS's page. */
async function withPackage(page: Page, text: string, use: (origin: string) => Promise<void>) {
  await open(page, "#/edit");
  await openPack(page, "pack.yaml", text);
  await turnTo(page, "Export");
  const files = unzip(
    readFileSync(await downloaded(page, () => press(page, "Download a SCORM package"))),
  );
  const manifest = await page.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, "application/xml");
    const sco = tree.querySelector("resource");
    const texts = ["parsererror", "schemaversion", "item > title"].map(
      (s) => tree.querySelector(s)?.textContent,
    );
    return [...texts, sco?.getAttribute("adlcp:scormtype"), sco?.getAttribute("href")];
  }, files.get("imsmanifest.xml") ?? "");
  expect(manifest).toEqual([undefined, "1.2", "Q & A <1>", "sco", "index.html"]);
  written("lms/sco/index.html", files.get("index.html") ?? "");
  const library = readFileSync(
    join(root, "site/node_modules/scorm-again/dist/scorm12.min.js"),
    "utf8",
  );
  written(
    "lms/index.html",
    `<!doctype html><link rel="icon" href="data:,"><script>${library}</script><body>`,
  );
  await listening(folderAt("/", test.info().outputPath("lms")), use);
}

async function launch(page: Page, origin: string, cmi: Cmi) {
  await page.goto(origin);
  await page.evaluate((cmi) => {
    window.lms = { errors: [], finished: 0 };
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(cmi);
    API.on("LMSSetValue", () => API.lastErrorCode !== "0" && lms.errors.push(API.lastErrorCode));
    API.on("LMSCommit", () => Object.assign(lms, { cmi: JSON.parse(JSON.stringify(API.cmi)) }));
    API.on("LMSFinish", () => lms.finished++);
    document.body.append(
      Object.assign(document.createElement("iframe"), { src: "sco/", width: 900, height: 700 }),
    );
  }, cmi);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("heading", { level: 1 })).toBeVisible();
  return { frame, question: (at: number) => frame.locator(".question").nth(at) };
}

function reported(page: Page) {
  return expect.poll(() =>
    page.evaluate(() => [lms.cmi?.core.lesson_status, lms.cmi?.core.score?.raw]),
  );
}

/** Closes the package, and gives what an LMS keeps for the next launch. */
async function leave(page: Page): Promise<Cmi> {
  await expect(page.frameLocator("iframe").locator(".messages .notice")).toHaveCount(0);
  await page.locator("iframe").evaluate((frame) => frame.remove());
  const { cmi, errors, finished } = await page.evaluate(() => lms);
  expect([errors, finished, cmi?.core.exit]).toEqual([[], 1, "suspend"]);
  const { student_id = "", lesson_status, score } = cmi?.core ?? {};
  return { suspend_data: cmi?.suspend_data, core: { student_id, lesson_status, score } };
}

test("it reports completion and the score, and resumes for the same learner alone", async ({
  page,
}) => {
  await withPackage(page, pack, async (origin) => {
    const { frame, question } = await launch(page, origin, { core: { student_id: "s1" } });
    await reported(page).toEqual(["incomplete", ""]);
    await answer(question(0), "A heap, naïvely");
    await reported(page).toEqual(["incomplete", "50"]);
    const kept = await leave(page);

    await launch(page, origin, { core: { student_id: "s2" } });
    await expect(answerField(question(0))).toHaveValue("");
    await reported(page).toEqual(["incomplete", ""]);
    await leave(page);

    await page.evaluate(() => localStorage.clear());
    await launch(page, origin, kept);
    await expect(answerField(question(0))).toHaveValue("A heap, naïvely");
    await answer(question(1), "Curie");
    await reported(page).toEqual(["completed", "75"]);

    // An answer that the LMS has no room for costs neither the verdicts nor this browser's copy.
    const long = `Marie Curie ${Array.from({ length: 3000 }, (_, i) => (i * i * 7919).toString(36)).join(" ")}`;
    await answer(question(1), long);
    await reported(page).toEqual(["completed", "100"]);
    const full = await leave(page);
    await launch(page, origin, full);
    await expect(answerField(question(1))).toHaveValue(long);
    await leave(page);
    await page.evaluate(() => localStorage.clear());
    await launch(page, origin, full);
    await expect(frame.locator(".tally")).toContainText("2 of 2");
    await reported(page).toEqual(["completed", "100"]);

    await page.goto(`${origin}/sco/`);
    await expect(page.getByText("could not be saved to the course site")).toBeVisible();
  });
});
