import type { Pack } from "../engine/types";
import { slug } from "../ui/format";
import { courses, isInLms, lessons } from "./page";

let open: Pack = courses[0]?.pack ?? lessons[0] ?? { goldspan: 1, items: [] };

/**
 * The pack that answers are graded against: the one last opened, edited or linked to, and before
 * that the page's own course or its first lesson.
 */
export function openPack(): Pack {
  return open;
}

/** Takes a pack that the engine has read. */
export function setOpenPack(pack: Pack): void {
  open = pack;
}

/**
 * The name of a pack in routes and in storage. Every file:// page shares one storage in Chromium,
 * so a pack without an id gets a name from its title and its items.
 */
export function packKey(pack: Pack): string {
  const { id } = pack;
  // An LMS replaces what is stored for its course, which must not reach a plain copy on the same site.
  if (isInLms && pack === courses[0]?.pack) return `${ownKey(pack)}~lms`;
  if (!id || !lessons.some((lesson) => lesson.id === id)) return ownKey(pack);
  // Of two packs with a built-in lesson's id, the page's own course keeps it, or else the lesson.
  const taken = courses.some((course) => course.pack.id === id);
  if (lessons.includes(pack)) return taken ? `${id}~built-in` : id;
  return taken ? id : `${id}~copy`;
}

/** A pack's key in a page that opens on it. */
export function ownKey({ id, title = "", items = [] }: Pack): string {
  if (id) return id;
  let hash = 0;
  for (const character of items.map((item) => item.id).join()) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return `${slug(title) || "pack"}-${hash.toString(36)}`;
}

/** Every pack that a route can name, the page's own courses first. */
export function knownPacks(): Pack[] {
  return [...new Set([...courses.map((course) => course.pack), ...lessons, open])];
}
