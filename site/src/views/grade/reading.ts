import type { Engine, EngineFile, Source } from "../../engine";
import type { Watch } from "./job";

/** Less than this is read sooner than a new worker starts. */
const worthStopping = 256 << 10;

/**
 * Watches calls that open files. They cannot be taken in steps, so to cancel them is to throw the
 * worker away. What it held for an open table is made again when that is next asked for.
 */
export async function whileReading<T>(
  engine: Engine,
  files: EngineFile<Source>[],
  { signal, onProgress }: Watch,
  read: () => Promise<T>,
): Promise<T> {
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  const stop = () => bytes > worthStopping && engine.stop();
  signal?.addEventListener("abort", stop);
  engine.onReading = onProgress;
  try {
    return await read();
  } finally {
    if (engine.onReading === onProgress) engine.onReading = undefined;
    signal?.removeEventListener("abort", stop);
  }
}
