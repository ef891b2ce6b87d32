/** One browser, and a server on this machine for the built files, Pyodide and the peers' pages. */

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromium as launchOptions } from "../tests/support/browsers";

const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

const pages: Record<string, string> = {
  "blank.html": "<!doctype html><title>Peer</title>",
  "element.html": `<!doctype html><title>Element</title><script src="goldspan.js"></script>
    <gold-span required="bellman-ford,negative" forbidden="dijkstra">Which algorithm?</gold-span>`,
};

export class Rig {
  /** Holds the inputs that are opened as files. */
  readonly folder = mkdtempSync(join(tmpdir(), "goldspan-bench-"));
  readonly #browser: Browser;
  readonly #server: Server;

  static async start(): Promise<Rig> {
    const rig = new Rig(await chromium.launch(launchOptions()));
    await new Promise<void>((resolve) => rig.#server.listen(0, "127.0.0.1", resolve));
    return rig;
  }

  private constructor(browser: Browser) {
    this.#browser = browser;
    this.#server = createServer(({ url = "" }, response) => {
      const name = basename(url);
      const path = ["dist", ".cache/course", "site/node_modules/pyodide"]
        .map((f) => join(f, name))
        .find(existsSync);
      const body = pages[name] ?? (path && readFileSync(path));
      const type = mediaTypes[extname(name)] ?? "application/octet-stream";
      response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
    });
  }

  get version(): string {
    return this.#browser.version();
  }

  /** Opens a page with an empty cache. `prepare` runs before anything in it. */
  async open(name: string, prepare?: () => void): Promise<Page> {
    const page = await this.#browser.newPage();
    page.setDefaultTimeout(300_000);
    // A new tab's process is still starting, and the last one's still ending, which is no contender's cost.
    await page.waitForTimeout(1000);
    if (prepare) await page.addInitScript(prepare);
    const { port } = this.#server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/${name}`);
    return page;
  }

  async stop(): Promise<void> {
    await this.#browser.close();
    this.#server.close();
    rmSync(this.folder, { recursive: true });
  }
}

/** Gives a page a file, which it holds as bytes under `input`. */
export async function load(page: Page, path: string): Promise<void> {
  const field = await page.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file" }),
  );
  await field.setInputFiles(path);
  await field.evaluate(async ({ files }) => {
    window.input = new Uint8Array(await new Blob([...(files ?? [])]).arrayBuffer());
  });
}

declare global {
  var input: Uint8Array<ArrayBuffer>;
}
