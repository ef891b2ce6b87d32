/** A pack in a link: a format version, a full stop, and the pack's JSON as zlib in base64url. */

import type { Pack } from "../engine/types";
import { count } from "../ui/format";
import { packText, unpackText } from "./packed-text";

const version = "1";
const mostCharacters = 32_000;
const mostBytes = 1 << 20;

/** A function, since formatting the figure would slow every page's start. */
const tooLong = () => `the limit of ${count(mostCharacters)} characters for a link`;
const tooLarge = "the limit of 1 MB for a pack in a link";
const instead = "Share the course as a file instead.";

export async function encodeLink(pack: Pack): Promise<string> {
  const json = JSON.stringify(pack);
  if (new Blob([json]).size > mostBytes)
    throw new Error(`This course is past ${tooLarge}. ${instead}`);
  const data = `${version}.${await packText(json)}`;
  if (data.length <= mostCharacters) return data;
  throw new Error(
    `This course needs ${count(data.length)} characters, past ${tooLong()}. ${instead}`,
  );
}

/** The text that a link carries, which is still to be read as a pack. */
export async function decodeLink(data: string): Promise<string> {
  if (data.length > mostCharacters) {
    throw new Error(`This link has ${count(data.length)} characters, past ${tooLong()}.`);
  }
  // A mail or chat program may take the punctuation after a link for a part of it.
  const [, format, packed = ""] = /^(\d+)\.(.*?)[.,;:!?)>]{0,3}$/s.exec(data) ?? [];
  if (format && format !== version) {
    throw new Error(
      `This link has format ${format}, and this page reads format ${version}. Open it in a newer Goldspan.`,
    );
  }
  const text = await unpackText(packed, mostBytes).catch(() => {
    throw new Error("This link is damaged or cut short. Ask for it again, and copy all of it.");
  });
  if (text === null) throw new Error(`This link unpacks past ${tooLarge}.`);
  return text;
}
