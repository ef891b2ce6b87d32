/** The places where a built file is put to use: another's page, and a web server. */

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join } from "node:path";
import { test } from "@playwright/test";
import { dist, fileUrl } from "./files";

/** Writes a file in the test's own folder and gives its path. */
export function written(name: string, text: string): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const elementScript = '<script src="goldspan.js"></script>';

/** Writes a page with this content, beside a copy of goldspan.js, and gives its file:// address. */
export function hostPage(body: string, head = elementScript): string {
  copyFileSync(dist("goldspan.js"), written("goldspan.js", ""));
  const start = '<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">';
  return fileUrl(written("host.html", `${start}${head}<main><h1>Host</h1>${body}</main>`));
}

/** Runs `use` with the address of a server on this machine. */
export async function listening(
  respond: RequestListener,
  use: (origin: string) => Promise<void>,
): Promise<void> {
  const server = createServer(respond);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** Answers as a static host does that has this folder under a sub-path. */
export function folderAt(subPath: string, folder: string): RequestListener {
  return ({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const path = join(folder, pathname.replace(/\/$/, "/index.html").slice(subPath.length));
    if (!pathname.startsWith(subPath) || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": mediaTypes[extname(path)] ?? "text/plain" });
    return response.end(readFileSync(path));
  };
}
