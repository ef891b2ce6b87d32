import type { Pack } from "../../engine";
import { ownKey } from "../../shell/open-pack";
import { slug } from "../../ui/format";
import { storedSession } from "./open-draft";
import { listDrafts } from "./store";

/** The newest valid draft of the course that has this key. */
export async function storedPack(course: string): Promise<Pack | undefined> {
  for (const { key, draft } of listDrafts()) {
    // Reading a draft takes time, so only those are read that could have the key.
    if (
      !draft?.text.includes(course) &&
      !course.startsWith(`${slug(draft?.title ?? "") || "pack"}-`)
    )
      continue;
    const pack = (await storedSession(key)?.read())?.pack;
    if (pack && ownKey(pack) === course) return pack;
  }
}
