/** Values kept across reloads where the browser allows it, and for this visit where it does not. */

const prefix = "goldspan:";

/** What could not be written to the browser's storage. */
const unsaved = new Map<string, string>();

/** The text that is kept under a key, or null. */
export function loadText(key: string): string | null {
  return unsaved.get(key) ?? lastingText(key);
}

/** What the browser itself has under a key, which is what other tabs see and write. */
export function lastingText(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Gives up what could not be written under a key, and leaves what the browser has there. */
export function dropUnsaved(key: string): void {
  unsaved.delete(key);
}

/** The JSON that is kept under a key, or undefined if there is none or it does not pass `check`. */
export function load<T>(key: string, check: (value: unknown) => boolean): T | undefined {
  try {
    const value = JSON.parse(loadText(key) ?? "");
    return check(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value as JSON, and reports whether it will outlast this visit. */
export function save(key: string, value: unknown): boolean {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(prefix + key, json);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, json);
    return false;
  }
}

/** The keys that start with this text. */
export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
    }
  } catch {
    // Storage that is blocked has no keys.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Storage that is blocked holds nothing to remove.
  }
}

/** Calls back when another tab changes a key, until the signal aborts. */
export function watch(key: string, changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", (event) => event.key === prefix + key && changed(), { signal });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
