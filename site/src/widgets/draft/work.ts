import { type Engine, engine } from "../../engine";

const quickBytes = 50_000;
const background = engine.fork();

/** Work on a large text gets a worker of its own, so that it never holds up the answer to a keystroke. */
export function engineFor(bytes: number): Engine {
  return bytes > quickBytes ? background : engine;
}

/** Wraps work so that it runs once at a time, and once more if it was asked for in the meantime. */
export function coalesced(work: () => Promise<unknown>): () => void {
  let running = false;
  let again = false;
  const run = () => {
    again = running;
    if (running) return;
    running = true;
    work().finally(() => {
      running = false;
      if (again) run();
    });
  };
  return run;
}
