import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { open } from ".";

/** Opens a pack in the built page through a link, and gives the link's route. */
export async function openLinked(page: Page, pack: object, part = ""): Promise<string> {
  const json = JSON.stringify({ goldspan: 1, id: "linked", title: "Linked", ...pack });
  const route = `#/link/1.${deflateSync(json).toString("base64url")}`;
  await open(page, route + part);
  return route;
}

/** A `<gold-span>` around an item, with attributes and children of its own if given. */
export function goldSpan(item: object, attributes = "", children = ""): string {
  const json = JSON.stringify(item).replaceAll("<", "\\u003c");
  return `<gold-span ${attributes}>${children}<script type="application/json">${json}</script></gold-span>`;
}
