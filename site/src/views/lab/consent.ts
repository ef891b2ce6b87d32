import type { Pack } from "../../engine/types";

/** The labs from elsewhere whose scripts the reader has agreed to run during this visit, as JSON. */
const allowed = new Set<string>();

export function allowScripts(pack: Pack): void {
  allowed.add(JSON.stringify(pack.lab));
}

export function scriptsAllowed(pack: Pack): boolean {
  return allowed.has(JSON.stringify(pack.lab));
}
