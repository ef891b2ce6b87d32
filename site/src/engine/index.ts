import { Engine } from "./client";
import { lateText } from "./parts";

export type { Engine, Limits } from "./client";
export { Refused, Stopped, wasCancelled } from "./errors";
export { EngineFile, type Source, sourceOf, type TextFile } from "./file";
export { latest } from "./latest";
export type * from "./types";

/** The page's shared engine, for quick calls. Anything long belongs in `engine.fork()`. */
export const engine = new Engine({ packed: lateText("engine") });
