/** Runs the operations that need Starlark scripts. wasm/full/scripts.go describes the exchange. */

import {
  type Batch,
  type Engine,
  engine,
  type ScriptedOperations,
  type ScriptReply,
  type ScriptTranscript,
  Stopped,
  type TextFile,
} from ".";

/**
 * Runs an operation, and each script that it asks for in a worker under the watchdog. The request's
 * `scorer` is the user's script; without one the lab's own stands in. If the signal aborts, the
 * call rejects as cancelled.
 */
export async function callScripted<Name extends keyof ScriptedOperations>(
  operation: Name,
  request: ScriptedOperations[Name]["request"] & { scorer?: TextFile | null },
  signal: AbortSignal,
): Promise<ScriptedOperations[Name]["reply"]> {
  const transcripts: ScriptTranscript[] = [];
  let sandbox: Engine | undefined;
  const stop = () => sandbox?.stop();
  signal.addEventListener("abort", stop);
  try {
    for (;;) {
      const reply = await engine.round(operation, { ...request, transcripts });
      if (signal.aborted) throw new Stopped("cancelled");
      if (!reply.run) return reply.result as ScriptedOperations[Name]["reply"];
      sandbox ??= engine.fork({ seconds: reply.seconds, megabytes: reply.megabytes });
      transcripts.push(await runBatch(sandbox, reply.run));
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

async function runBatch(sandbox: Engine, { source, calls }: Batch): Promise<ScriptTranscript> {
  const replies: ScriptReply[] = [];
  try {
    for (const args of calls) replies.push(await sandbox.call("script.run", { source, args }));
    return { replies };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (error.reason === "cancelled" || error.reason === "blocked") throw error;
    return { replies, stop: error.reason === "lost" ? "crash" : error.reason };
  }
}
