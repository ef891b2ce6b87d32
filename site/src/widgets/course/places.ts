import type { Pack } from "../../engine/types";
import { knownPacks, packKey } from "../../shell/open-pack";
import { courses, lessons } from "../../shell/page";
import { href } from "../../shell/router";
import { textsFor } from "../../ui/texts";
import type { Link } from "./pager";

/** The addresses of a pack's parts. */
export interface Places {
  /** The pack's front page. */
  home: string;
  /** Where the end of its lesson leads. */
  onward: Link;
  question(id: string): string;
  step(id: string): string;
}

/** For a pack that the page carries. A question's route names its pack only where it has to. */
export function ownPlaces(pack: Pack): Places {
  const key = packKey(pack);
  const isFront = courses.length === 1 && courses[0]?.pack === pack;
  return {
    home: isFront ? href() : href("course", key),
    onward: onward(pack),
    question: (id) => (packWith(id) === pack ? href("q", id) : href("q", id, key)),
    step: (id) => href("lesson", key, id),
  };
}

/** One built-in lesson leads to the next. */
function onward(pack: Pack): Link {
  const t = textsFor(pack);
  const next = lessons.includes(pack) && lessons[lessons.indexOf(pack) + 1];
  if (!next) return { href: href(), label: t("back_to_start") };
  return {
    href: href("lesson", packKey(next)),
    label: t("next_lesson", { title: next.title ?? "" }),
  };
}

/** For a pack that stands under another view's route. */
export function placesUnder(pack: Pack, base: string[]): Places {
  return {
    home: href(...base),
    onward: { href: href(...base), label: textsFor(pack)("back_to_course") },
    question: (id) => href(...base, "q", id),
    step: (id) => href(...base, "lesson", id),
  };
}

export function packNamed(key: string): Pack | undefined {
  return knownPacks().find((pack) => packKey(pack) === key);
}

export function packWith(itemId: string): Pack | undefined {
  return knownPacks().find((pack) => pack.items?.some((item) => item.id === itemId));
}
