/** The warning for a file that is not UTF-8, with the menu that reads it in another encoding. */

import { announce } from "../ui/announce";
import { notice } from "../ui/blocks";
import { field, select } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { plural } from "../ui/format";
import type { Take } from "../ui/intake";

const assumed = "windows-1252";
const encodings = [
  [assumed, "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO 8859-2)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["gb18030", "Simplified Chinese (GBK)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC-JP)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["utf-16le", "UTF-16, little-endian"],
  ["utf-16be", "UTF-16, big-endian"],
  ["utf-8", "UTF-8 with damaged bytes"],
] as const;

/** The notice for those of the files that are not UTF-8, or nothing. A choice takes them all again. */
export async function encodingNotice(files: File[], take: Take): Promise<Child> {
  const doubts = new Map<File, Uint8Array>();
  for (const file of files) {
    const stretch = await doubtfulStretch(file).catch(() => undefined); // Its reader tells of a file that is gone.
    if (stretch) doubts.set(file, stretch);
  }
  const [first] = doubts;
  if (!first) return null;
  const [{ name }, stretch] = first;
  const said = h("p");
  const show = (encoding: string) => {
    const others = doubts.size > 1 && ` and ${plural(doubts.size - 1, "other file")}`;
    fill(
      said,
      h("strong", {}, name, others, doubts.size > 1 ? " are" : " is", " not UTF-8."),
      " One word was read as “",
      h("bdi", {}, sampleWord(new TextDecoder(encoding).decode(stretch))),
      "”. If that is garbled, choose the encoding that the file was saved in.",
    );
    announce(said.textContent ?? "");
  };
  const choose = async (encoding: string) => {
    show(encoding);
    take(await Promise.all(files.map((f) => (doubts.has(f) ? recoded(f, encoding) : f))), true);
  };
  show(assumed);
  return notice("warning", said, field("Encoding", select<string>(encodings, assumed, choose)));
}

/** The same file as UTF-8. An unknown name throws a RangeError. */
export async function recoded(file: Blob & { name: string }, encoding: string): Promise<File> {
  const text = file.stream().pipeThrough(new TextDecoderStream(encoding));
  const bytes = await new Response(text.pipeThrough(new TextEncoderStream())).blob();
  return new File([bytes], file.name);
}

const chunkBytes = 1 << 20;

/** The first stretch of a text file that UTF-8 does not account for. */
async function doubtfulStretch(file: File): Promise<Uint8Array | undefined> {
  const strict = new TextDecoder("utf-8", { fatal: true });
  for (let start = 0; start < file.size; start += chunkBytes) {
    const chunk = new Uint8Array(await file.slice(start, start + chunkBytes).arrayBuffer());
    if (start === 0) {
      const head = String.fromCharCode(...chunk.subarray(0, 512));
      if (/^(\xff\xfe|\xfe\xff|\xef\xbb\xbf|%PDF)/.test(head)) return;
      // Zero bytes mean a workbook or a picture, or, beside the first letter, UTF-16 without its mark.
      if (chunk.subarray(0, 512).includes(0)) return !chunk[0] !== !chunk[1] ? chunk : undefined;
    }
    try {
      strict.decode(chunk, { stream: start + chunkBytes < file.size });
    } catch {
      return chunk;
    }
  }
}

function sampleWord(text: string): string {
  const at = Math.max(text.search(/\P{ASCII}/u), 0);
  const edge = /[\s,;:"']/;
  const before = text
    .slice(Math.max(at - 20, 0), at)
    .split(edge)
    .at(-1);
  return `${before}${text.slice(at, at + 20).split(edge)[0]}`;
}
