import type { Pack } from "../../engine";
import { courses, pageTexts } from "../../shell/page";
import { pageHead } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { ownPlaces } from "../../widgets/course/places";
import { frontPage } from "../course";
import { linkCard } from "./link-card";

/** The first screen of a page that carries courses: the only one, or a list of them. */
export function ownCourses(): Child {
  const packs = courses.map((course) => course.pack);
  const [only] = packs;
  if (only && packs.length === 1) return frontPage(only, ownPlaces(only));
  return [pageHead(pageTexts("courses")), h("div", { class: "columns" }, packs.map(courseCard))];
}

function courseCard(pack: Pack): HTMLElement {
  const n = pack.items?.length ?? 0;
  const size = pageTexts(n === 1 ? "one_question" : "questions_count", { n });
  return linkCard(
    ownPlaces(pack).home,
    pack.title ?? pack.id ?? pageTexts("course"),
    null,
    size,
    "h2",
  );
}
