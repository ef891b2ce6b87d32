/** The npm package under Node: the small engine in the caller's own thread, which it never keeps alive. */

import { webcrypto } from "node:crypto";
import fs from "node:fs";
import { gunzipSync } from "node:zlib";
import { Refused } from "../engine/errors";
import type { Question, Result } from "../engine/types";

interface Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Go's global object, with what its runtime and wasm/bridge put there. */
interface Scope {
  Go: new () => Go;
  goldspanEngine: { call(operation: string, request: Uint8Array): string | Error };
}

declare const PACKED_ENGINE: string;
/** Runs Go's wasm_exec.js with a global object of its own, and these in place of their namesakes. */
declare function loadGo(scope: object, fs: object, crypto: object, setTimeout: object): void;

let started: Promise<{ scope: Scope; go: Go }> | undefined;

async function start() {
  // A scope of its own leaves the host's globals, and any other Go program in it, alone.
  const own = { fs, crypto: webcrypto, performance, process, TextEncoder, TextDecoder };
  const scope: Scope = Object.create(globalThis, Object.getOwnPropertyDescriptors(own));
  loadGo(scope, fs, webcrypto, (run: () => void, delay: number) => setTimeout(run, delay).unref());
  const go = new scope.Go();
  go.exit = () => {};
  const binary = new Uint8Array(gunzipSync(Buffer.from(PACKED_ENGINE, "base64")));
  const { instance } = await WebAssembly.instantiate(binary, go.importObject);
  // Go's main runs until it has published the engine before run() returns.
  await Promise.race([go.run(instance), Promise.resolve()]);
  return { scope, go };
}

export async function grade(item: Question, answer: unknown): Promise<Result> {
  const request = new TextEncoder().encode(JSON.stringify({ item, answer }));
  started ??= start();
  let reply: string | Error;
  try {
    const { scope, go } = await started;
    reply = scope.goldspanEngine.call("grade", request);
    if (go.exited) throw new Error("The grading engine stopped unexpectedly.");
  } catch (error) {
    started = undefined; // The next call starts a new engine.
    throw error;
  }
  if (typeof reply !== "string") throw reply;
  const result = JSON.parse(reply);
  if (result.status === "invalid") throw new Refused(result);
  return result;
}
