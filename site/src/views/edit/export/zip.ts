/** Writes a small zip. The browser's gzip does the work: it holds the deflated data, its CRC and its size. */

const gzipHead = 10;
const gzipTail = 8;
const [version, deflated, firstOfJanuary1980] = [20, 8, 0x21];

/** Takes texts by their ASCII names. The same files give the same bytes. */
export async function zip(files: Record<string, string>): Promise<BlobPart[]> {
  const entries: Blob[] = [];
  const directory: Blob[] = [];
  for (const [name, text] of Object.entries(files)) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = await new Response(stream).arrayBuffer();
    const data = gzip.slice(gzipHead, -gzipTail);
    const [crc, size] = [gzip.slice(-gzipTail, -4), gzip.slice(-4)];
    const about = new Blob([
      shorts(version, 0, deflated, 0, firstOfJanuary1980),
      crc,
      longs(data.byteLength),
      size,
      shorts(name.length, 0),
    ]);
    const place = [shorts(0, 0, 0), longs(0, sizeOf(entries))];
    directory.push(new Blob(["PK\x01\x02", shorts(version), about, ...place, name]));
    entries.push(new Blob(["PK\x03\x04", about, name, data]));
  }
  const counts = shorts(0, 0, entries.length, entries.length);
  const extent = longs(sizeOf(directory), sizeOf(entries));
  return [...entries, ...directory, "PK\x05\x06", counts, extent, shorts(0)];
}

function sizeOf(blobs: Blob[]): number {
  return new Blob(blobs).size;
}

/** Numbers of two bytes each, the low one first. */
function shorts(...numbers: number[]): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(numbers.flatMap((n) => [n, n >>> 8]));
}

function longs(...numbers: number[]): Uint8Array<ArrayBuffer> {
  return shorts(...numbers.flatMap((n) => [n, n >>> 16]));
}
