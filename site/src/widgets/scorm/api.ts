/** The run-time interface of SCORM 1.2. Every value is text, and a call that worked gives "true". */
export interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** An LMS puts its API in a window above the page, or above the one that opened it. */
export function findApi(): ScormApi | undefined {
  return [...upFrom(window), ...upFrom(top?.opener)].map(apiOf).find(Boolean);
}

function upFrom(start: Window | null | undefined): Window[] {
  if (!start) return [];
  return start.parent === start ? [start] : [start, ...upFrom(start.parent)];
}

function apiOf(candidate: Window): ScormApi | undefined {
  try {
    const { API } = candidate as { API?: ScormApi };
    return API?.LMSInitialize && API;
  } catch {
    return undefined; // A window of another origin cannot be looked into.
  }
}

/** A length of time as HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const fields = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(Math.floor(field)).padStart(2, "0")).join(":");
}
