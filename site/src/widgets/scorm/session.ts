/** A learner's visit to a SCORM package: it resumes their work, and reports completion and the practice score. */

import type { Pack } from "../../engine/types";
import { reportStanding } from "../../shell/messages";
import { packKey } from "../../shell/open-pack";
import { packText, unpackText } from "../../shell/packed-text";
import { pageTexts } from "../../shell/page";
import { notice } from "../../ui/blocks";
import { isRecord, load, save } from "../../ui/storage";
import { Progress } from "../course/progress";
import { findApi, type ScormApi, timespan } from "./api";

/** What SCORM 1.2 lets a package keep, in characters. */
const mostSuspended = 4096;
const longestLocation = 255;

const mostUnpackedBytes = 1 << 22;
/** Changes that come this close together, as typing does, are sent as one. */
const pauseMs = 500;

/** Whose work this browser holds, and what the LMS last took of it. */
interface Holder {
  student: string;
  suspended: string;
}

/** Call it before the first view is drawn. Without an LMS the page goes on as any other, and says so. */
export async function joinLms(pack: Pack): Promise<void> {
  try {
    const api = findApi();
    if (!api || !worked(api.LMSInitialize(""))) return warn();
    await new LmsSession(api, pack).start();
  } catch {
    warn();
  }
}

function worked(reply: unknown): boolean {
  return String(reply) === "true";
}

function percentage(share: number): number {
  return Math.round(share * 10_000) / 100;
}

function warn(): void {
  reportStanding(notice("warning", pageTexts("lms_failed")));
}

class LmsSession {
  readonly #api: ScormApi;
  readonly #progress: Progress;
  readonly #holderKey: string;
  readonly #student: string;
  #suspended: string;
  #pause?: ReturnType<typeof setTimeout>;
  #sending = Promise.resolve();
  #finished = false;
  /** The LMS's score, where it stands for more work than could be resumed. */
  #lowestScore = 0;

  constructor(api: ScormApi, pack: Pack) {
    this.#api = api;
    this.#progress = new Progress(pack);
    this.#holderKey = `lms:${packKey(pack)}`;
    this.#student = this.#get("cmi.core.student_id");
    this.#suspended = this.#get("cmi.suspend_data");
  }

  async start(): Promise<void> {
    await this.#resume();
    this.#commit(this.#suspended);
    const changed = () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#send(), pauseMs);
    };
    let sent = "";
    this.#progress.watch(() => {
      // A new score goes at once, since a learner may close the window on seeing it.
      const summary = JSON.stringify(this.#progress.summary());
      if (summary === sent) changed();
      else this.#send();
      sent = summary;
    });
    addEventListener("hashchange", changed);
    addEventListener("pagehide", () => this.#finish());
    changed(); // This browser may hold more than the LMS was sent.
  }

  /** The browser's own copy is the fuller one, and stands unless the learner or the attempt has changed. */
  async #resume(): Promise<void> {
    const holder = load<Holder>(this.#holderKey, isRecord);
    if (holder?.student !== this.#student || holder.suspended !== this.#suspended) {
      const snapshot = await unpackText(this.#suspended, mostUnpackedBytes).catch(() => "");
      if (!this.#progress.restore(snapshot ?? "")) this.#progress.restore("");
      this.#hold();
    }
    const recorded = Number(this.#get("cmi.core.score.raw"));
    if (recorded > percentage(this.#progress.summary().score)) this.#lowestScore = recorded;
    const place = this.#get("cmi.core.lesson_location");
    if (place.startsWith("#/") && !location.hash) history.replaceState(null, "", place);
  }

  #send(): void {
    this.#sending = this.#sending.then(async () => this.#commit(await this.#fitted())).catch(warn);
  }

  /** As much of the work as the LMS has room for. */
  async #fitted(): Promise<string> {
    for (const detail of ["all", "answers", "verdicts"] as const) {
      const packed = await packText(this.#progress.snapshot(detail));
      if (packed.length <= mostSuspended) return packed;
    }
    return this.#suspended;
  }

  #commit(suspended: string): void {
    if (this.#finished) return;
    const { questions, answered, score, complete } = this.#progress.summary();
    const wasComplete = ["completed", "passed", "failed"].includes(
      this.#get("cmi.core.lesson_status"),
    );
    const values = {
      ...(!wasComplete && { "cmi.core.lesson_status": complete ? "completed" : "incomplete" }),
      // Opening the course is no score of nought.
      ...(questions > 0 &&
        (answered > 0 || this.#get("cmi.core.score.raw") !== "") && {
          "cmi.core.score.min": "0",
          "cmi.core.score.max": "100",
          "cmi.core.score.raw": String(Math.max(percentage(score), this.#lowestScore)),
        }),
      "cmi.core.lesson_location": location.hash.length <= longestLocation ? location.hash : "",
      "cmi.core.session_time": timespan(performance.now()),
      "cmi.core.exit": "suspend",
      "cmi.suspend_data": suspended,
    };
    const replies = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(name, value),
    );
    if (![...replies, this.#api.LMSCommit("")].every(worked)) {
      warn();
      return;
    }
    this.#suspended = suspended;
    this.#hold();
    reportStanding(null);
  }

  #finish(): void {
    if (this.#finished) return;
    this.#commit(this.#suspended);
    this.#finished = true;
    this.#api.LMSFinish("");
  }

  #hold(): void {
    save(this.#holderKey, { student: this.#student, suspended: this.#suspended } satisfies Holder);
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? "");
  }
}
