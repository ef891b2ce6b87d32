/** The markup that puts a part of a course into another page. */

import type { Item, Pack } from "../../../engine";
import { ownKey } from "../../../shell/open-pack";
import { routeTo } from "../../../shell/router";
import { unknownTexts } from "../../../ui/texts";
import { shortName } from "../question-list";

/** A part of a course that can stand alone. */
export interface Target {
  /** Its route in the course's own page, and under a link that carries the course. */
  route: string[];
  inLink: string[];
  label: string;
  title: string;
  height: number;
  item?: Item;
}

/** The options of a frame, which are also attributes of the element. */
export interface Look {
  theme?: "light" | "dark";
  background?: "transparent";
  size?: "large";
}

export type Host = "html" | "quarto" | "mkdocs";

/** The questions in their order, then the lesson's steps, then the whole course. */
export function targetsOf(pack: Pack): Target[] {
  const questions = (pack.items ?? []).map((item, at) => {
    const [route, title] = [["q", item.id], shortName(item)];
    const fields = item.parts?.length ?? item.choices?.length ?? 1;
    return {
      route,
      inLink: route,
      label: `${at + 1}. ${title}`,
      title,
      height: 380 + 40 * fields,
      item,
    };
  });
  const steps = (pack.lesson ?? []).map(({ id, title = id }) => ({
    route: ["lesson", ownKey(pack), id],
    inLink: ["lesson", id],
    label: `Lesson step: ${title}`,
    title,
    height: 640,
  }));
  const title = pack.title ?? "Questions";
  return [
    ...questions,
    ...steps,
    { route: [], inLink: [], label: "The whole course", title, height: 640 },
  ];
}

export function withoutRoute(address: string): string {
  return address.trim().replace(/#.*/s, "");
}

export function isOnline(address: string): boolean {
  return /^https?:\/\/./i.test(address.trim());
}

function optionsOf(look: Look): [string, string][] {
  return Object.entries(look).filter(([, value]) => value);
}

/** An iframe on the exported file. Braces and the like are escaped too, for Markdown and template engines. */
export function frameSnippet(
  address: string,
  { route, title, height }: Target,
  look: Look,
): string {
  const escaped = (text: string) => text.replace(/[&<>"{}`$\n]/g, (c) => `&#${c.charCodeAt(0)};`);
  const options = String(new URLSearchParams(optionsOf(look)));
  const source = escaped(withoutRoute(address) + routeTo(["embed", ...route], options));
  // A browser paints a frame's background unless the frame's scheme is that of the page inside it.
  const style = look.background ? "border: 0; color-scheme: light" : "border: 0";
  const tall = look.size ? Math.round(height * 1.3) : height;
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${tall}" style="${style}"></iframe>`;
}

/** A `<gold-span>` that holds the whole item. It has no blank line, which would end it in Markdown. */
export function elementSnippet({ texts = {} }: Pack, item: Item, look: Look, host: Host): string {
  const { examples, dismissed, ...asked } = item;
  // A page passes over a text that it does not know, but the element refuses it.
  const known = Object.entries(texts).filter(([key]) => !unknownTexts(texts).includes(key));
  const spoken = known.length > 0 && { texts: Object.fromEntries(known) };
  const entries = Object.entries({ ...asked, ...spoken }).map(
    ([key, value]) => `  "${key}": ${inertJson(value)}`,
  );
  const attributes = optionsOf(look).map(([name, value]) => ` ${name}="${value}"`);
  const element = [
    `<div><gold-span${attributes.join("")}><script type="application/json">`,
    `{\n${entries.join(",\n")}\n}`,
    "</script></gold-span></div>",
  ];
  const script = '<script src="goldspan.js"></script>';
  const lines = {
    html: [script, ...element],
    quarto: ["```{=html}", script, ...element, "```"],
    mkdocs: element,
  };
  return lines[host].join("\n");
}

/** JSON in which nothing ends a script, or starts a tag of Quarto, Liquid or Jinja. */
function inertJson(value: unknown): string {
  const inert = (text: string) =>
    text.replace(/<|\{(?=[{%#])/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);
  return JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, inert);
}
