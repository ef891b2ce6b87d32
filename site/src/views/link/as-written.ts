import type { Pack } from "../../engine";
import { isRecord } from "../../ui/storage";

/**
 * Takes a link's pack as an export wrote it, in a page whose engine cannot read packs.
 * The engine still checks each item when it grades an answer to it.
 */
export async function readAsWritten(text: string): Promise<Pack> {
  const hasIds = (list: unknown = []) =>
    Array.isArray(list) && list.every((entry) => isRecord(entry) && typeof entry.id === "string");
  try {
    const pack = JSON.parse(text);
    if (pack.goldspan === 1 && hasIds(pack.items) && hasIds(pack.lesson)) return pack;
  } catch {
    // What is not JSON is refused below, with all else that an export does not write.
  }
  throw new Error(
    "This page cannot read the course in this link. Open it in the full Goldspan page.",
  );
}
