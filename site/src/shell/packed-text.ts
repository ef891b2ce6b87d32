/** Text as zlib in base64url, which survives an address bar and a database's column. */

export async function packText(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives null as soon as the text passes the limit. */
export async function unpackText(packed: string, mostBytes: number): Promise<string | null> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(binary, (c) => c.charCodeAt(0))]);
  const reader = bytes.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let size = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    size += value.length;
    if (size > mostBytes) return reader.cancel().then(() => null);
    text += decoder.decode(value, { stream: true });
  }
}
