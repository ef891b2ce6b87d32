/** Runs the operations that need Starlark scripts. wasm/full/scripts.go describes the exchange. */

import { type Engine, engine, type ScriptedOperations, Stopped, type TextFile } from ".";

interface Batch {
  source: string;
  /** Each call's arguments, as JSON that only the engine reads. */
  calls: string[];
}

interface Transcript {
  replies: unknown[];
  stop?: "time" | "memory" | "crash";
}

type Reply<Out> = { run: Batch; seconds: number; megabytes: number } | { result: Out };

/**
 * Runs an operation, and each script that it asks for in a worker under the watchdog. The request's
 * `scorer` is the user's script; without one the lab's own stands in. If the signal aborts, the
 * call rejects as cancelled.
 */
export function callScripted<Name extends keyof ScriptedOperations>(
  operation: Name,
  request: ScriptedOperations[Name]["request"] & { scorer?: TextFile | null },
  signal: AbortSignal,
): Promise<ScriptedOperations[Name]["reply"]>;
export function callScripted<Out>(
  operation: string,
  request: object,
  signal: AbortSignal,
): Promise<Out>;
export async function callScripted<Out>(
  operation: string,
  request: object,
  signal: AbortSignal,
): Promise<Out> {
  const transcripts: Transcript[] = [];
  let sandbox: Engine | undefined;
  const stop = () => sandbox?.stop();
  signal.addEventListener("abort", stop);
  try {
    for (;;) {
      const reply = await engine.call<Reply<Out>>(operation, { ...request, transcripts });
      if (signal.aborted) throw new Stopped("cancelled");
      if ("result" in reply) return reply.result;
      sandbox ??= engine.fork({ seconds: reply.seconds, megabytes: reply.megabytes });
      transcripts.push(await runBatch(sandbox, reply.run));
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

async function runBatch(sandbox: Engine, { source, calls }: Batch): Promise<Transcript> {
  const replies: unknown[] = [];
  try {
    for (const args of calls) replies.push(await sandbox.call("script.run", { source, args }));
    return { replies };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (error.reason === "cancelled" || error.reason === "blocked") throw error;
    return { replies, stop: error.reason === "lost" ? "crash" : error.reason };
  }
}
