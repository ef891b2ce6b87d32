import type { Pack } from "../../engine";
import { packKey } from "../../shell/open-pack";
import { shortName } from "./question-list";

/** A part of a course that can stand alone in a frame. */
export interface Target {
  route: string;
  label: string;
  title: string;
  height: number;
  chosen?: boolean;
}

/** In a large pack, the questions this near to the selected one are offered. */
const reach = 100;

export function targetsOf(pack: Pack, selected: number): Target[] {
  const route = (...parts: string[]) => `#/embed/${parts.map(encodeURIComponent).join("/")}`;
  const first = Math.max(selected - reach, 0);
  const questions = (pack.items ?? []).slice(first, selected + reach).map((item, i) => ({
    route: route("q", item.id),
    label: `${first + i + 1}. ${shortName(item)}`,
    title: shortName(item),
    height: 420,
    chosen: first + i === selected,
  }));
  const steps = (pack.lesson ?? []).map(({ id, title = id }) => ({
    route: route("lesson", packKey(pack), id),
    label: `Lesson step: ${title}`,
    title,
    height: 640,
  }));
  const title = pack.title ?? "Questions";
  return [
    ...questions,
    ...steps,
    { route: route(), label: "The whole course", title, height: 640 },
  ];
}

/** An iframe on the exported file. Braces and the like are escaped too, for Markdown and template engines. */
export function snippet(address: string, { route, title, height }: Target): string {
  const escaped = (text: string) => text.replace(/[&<>"{}`$\n]/g, (c) => `&#${c.charCodeAt(0)};`);
  const source = escaped(address.trim().replace(/#.*/s, "") + route);
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${height}" style="border: 0"></iframe>`;
}
