/** Puts each kind of fixture through the operations that the page runs on it. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "@playwright/test";
import type {
  GradingOptions,
  GradingSummary,
  Pack,
  Progress,
  Refusal,
  Result,
  RunGroup,
} from "../../src/engine/types";
import { sampleLogs } from "../../src/views/audit/sample";
import { sampleTable } from "../../src/views/grade/sample";
import type { Exchange, Held } from "./exchange";
import { root, shared } from "./files";

const text = (name: string) => readFileSync(join(root, name), "utf8");
const firstPage = { from: 0, count: 200 };

function openPath(engine: Exchange, path: string): Promise<Held> {
  return engine.open(basename(path), readFileSync(path));
}

async function openSample(engine: Exchange, file: File): Promise<Held> {
  return engine.open(file.name, Buffer.from(await file.arrayBuffer()));
}

export async function gradeCases(engine: Exchange): Promise<void> {
  const files = readdirSync(join(root, "engine/testdata")).filter((name) =>
    name.endsWith(".jsonl"),
  );
  const cases = files.flatMap((name) => text(`engine/testdata/${name}`).trim().split("\n"));
  expect(cases.length).toBeGreaterThan(280);
  for (const line of cases) {
    const { name, item, answer, note, verdict, doubtful, ...lists } = JSON.parse(line);
    const result = await engine.attempt<Result | Refusal>("grade", { item, answer });
    const expected = verdict === "invalid" ? { status: verdict } : { verdict, ...lists };
    expect(result, name).toMatchObject(expected);
    if (doubtful !== undefined) expect("doubtful" in result, name).toBe(doubtful);
    if (note)
      expect(
        (result as Result).notes.map(({ code }) => code),
        name,
      ).toContain(note);
  }
}

export async function playPacks(engine: Exchange): Promise<void> {
  for (const name of [
    "green-test.yaml",
    "eval-lab.yaml",
    "released/1/pack.yaml",
    "released/1/pack.json",
    "released/1/course.html",
  ]) {
    const file = await openPath(engine, join(root, "fixtures", name));
    const [source] = await engine.call<{ text: string }[]>("editor.open", { file });
    const { pack } = await engine.call<{ pack: Pack }>("editor.check", {
      text: source?.text,
      probing: true,
    });
    for (const item of pack.items ?? []) {
      for (const { answer } of item.examples ?? []) await engine.call("grade", { item, answer });
    }
    for (const { graders, start, solution } of pack.lesson?.flatMap((step) => step.try ?? []) ??
      []) {
      for (const { contract, item: id } of graders) {
        const item = contract ?? pack.items?.find((item) => item.id === id);
        for (const answer of [start, solution]) await engine.call("grade", { item, answer });
      }
    }
  }
}

export async function playLab(engine: Exchange): Promise<void> {
  const file = await openPath(engine, join(root, "fixtures/eval-lab.yaml"));
  const pack = await engine.call<Pack>("pack.read", { file });
  const { starter, reference } = pack.lab as Record<string, string>;
  for (const scorer of [starter, reference].map((text) => ({ name: "scorer", text }))) {
    await scripted(engine, "lab.score", { pack, scorer });
    await scripted(engine, "probe.scorer", { pack, scorer });
    for (const step of ["headline", "rescore", "earned", "denominator", "passk"])
      await scripted(engine, "lab.audit", { pack, scorer, step });
    for (const regression of ["", "removed", "duplicated", "skipped", "empty", "wrong-scorer"])
      await scripted(engine, "lab.gate", { pack, scorer, regression });
  }
  for (const replay of ["first", "revised"]) {
    for (const sample of ["calibration", "heldout"])
      expect(await engine.call("lab.judge", { pack, replay, sample })).toHaveProperty("agreed");
  }
  expect(await engine.call("lab.calibrate", { pack })).toHaveProperty("kappa");
}

/** The exchange of src/engine/scripted.ts, with the scripts run in the same engine. */
async function scripted(engine: Exchange, operation: string, request: object): Promise<void> {
  type Reply = { run?: { source: string; calls: string[] } };
  const transcripts: object[] = [];
  for (;;) {
    const reply = await engine.call<Reply>(operation, { ...request, transcripts });
    if (!reply.run) return expect(reply).toHaveProperty("result");
    const { source, calls } = reply.run;
    const replies: unknown[] = [];
    for (const args of calls) replies.push(await engine.call("script.run", { source, args }));
    transcripts.push({ replies });
  }
}

export async function gradeTables(engine: Exchange): Promise<void> {
  await gradeTable(engine, await openSample(engine, sampleTable()));
  await gradeTable(
    engine,
    await openPath(engine, join(root, "site/tests/samples/two-classes.xlsx")),
  );
  const file = await openPath(engine, join(root, "fixtures/released/1/marks.csv"));
  await engine.call("calibrate", { file, label: "label", judge: "verdict" });
  await suggest(engine, file, "label");
}

async function gradeTable(
  engine: Exchange,
  file: Held,
  chosen?: Partial<GradingOptions>,
): Promise<void> {
  const plan = await engine.call<{ options: Partial<GradingOptions> }>("grading.plan", { file });
  for (const match of chosen?.gold_as ? ["words"] : ["literal", "words", "loose"]) {
    const options = { ...plan.options, ...chosen, match };
    const job = await engine.unrecorded<number>("grading.start", { file, options });
    await finish(engine, "grading.step", job);
    const { total } = await engine.call<GradingSummary>("grading.summary", { job });
    const listed = await engine.call("grading.answers", { job, ...firstPage });
    expect(listed).toHaveProperty("total", total);
    await finish(engine, "groups.step", job);
    await engine.call("groups.list", { job, view: { order: "least_sure" }, ...firstPage });
  }
}

async function suggest(engine: Exchange, file: Held, label: string): Promise<void> {
  const { job } = await engine.unrecorded<{ job: number }>("suggest.start", { file, label });
  for (;;) {
    const { suggestion } = await engine.unrecorded<{ suggestion?: object }>("suggest.step", {
      job,
    });
    if (suggestion) return void engine.record.push(JSON.stringify(suggestion));
  }
}

async function finish(engine: Exchange, operation: string, job: number): Promise<void> {
  for (let done = false; !done; )
    ({ done } = await engine.unrecorded<Progress>(operation, { job }));
}

export async function auditLogs(engine: Exchange): Promise<void> {
  const folder = join(root, "engine/internal/evals/logs/testdata");
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const path of [
    ...entries.map(({ name }) => join(folder, name)),
    join(root, "fixtures/released/1/runs.json"),
  ])
    await auditLog(engine, await openPath(engine, path));
  const [one, other] = sampleLogs();
  const first = { file: await openSample(engine, one) };
  const second = { file: await openSample(engine, other) };
  for (const { file } of [first, second]) await auditLog(engine, file);
  await engine.call("runs.compare", { first, second, ...firstPage });
}

async function auditLog(engine: Exchange, file: Held): Promise<void> {
  const groups = await engine.call<RunGroup[]>("runs.groups", { file });
  for (const [i, { regrade }] of groups.entries()) {
    const log = { file, group: `${i + 1}`, ...firstPage };
    await engine.call("runs.audit", log);
    await engine.call("runs.attempts", log);
    if (regrade.has_answers && regrade.has_targets) await engine.call("runs.regrade", log);
  }
}

export async function readPublicData(engine: Exchange): Promise<void> {
  for (const name of Object.keys(
    JSON.parse(readFileSync(shared("data/logs/expected.json"), "utf8")),
  ))
    await auditLog(engine, await openPath(engine, shared(`data/logs/${name}`)));
  const file = await openPath(engine, shared("data/answers/nq301.jsonl"));
  await gradeTable(engine, file, { label: "human" });
  for (const judge of ["bem", "gpt4"])
    await engine.call("calibrate", { file, label: "human", judge });
  await suggest(engine, file, "human");
}

export async function readPublicValues(engine: Exchange): Promise<void> {
  for (const name of ["hardverify", "math_verify_tests", "math_qwen"]) {
    const file = await openPath(engine, shared(`data/answers/${name}.jsonl`));
    await gradeTable(engine, file, { gold: "gold", gold_as: "math" });
  }
  const file = await openPath(engine, shared("data/answers/mmlu_pro.jsonl"));
  await gradeTable(engine, file, { gold: "gold", gold_as: "choice", choices: "choices" });
  for (const name of ["gift/options1.gift", "moodle/clozeRef.xml", "qti/canvas_cartridge.zip"])
    await engine.call("pack.import", {
      file: await openPath(engine, shared(`data/banks/${name}`)),
    });
}
