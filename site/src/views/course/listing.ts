import type { Pack } from "../../engine";
import { knownPacks } from "../../shell/open-pack";
import { pageTexts as t } from "../../shell/page";
import { pageHead } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { contents } from "../../widgets/course/contents";
import { ownPlaces } from "../../widgets/course/places";

/** Every pack with questions, for the bare `#/course`. */
export function courseList(): HTMLElement {
  const packs = knownPacks().filter((pack) => pack.items?.length);
  return listing(t("courses"), packs, ({ items }) =>
    h(
      "p",
      { class: "muted" },
      t(items.length === 1 ? "one_question" : "questions_count", { n: items.length }),
    ),
  );
}

/** Every pack with a lesson, for the bare `#/lesson`. */
export function lessonList(): HTMLElement {
  const packs = knownPacks().filter((pack) => pack.lesson?.length);
  return listing(t("lessons"), packs, (pack) => contents(pack, ownPlaces(pack)));
}

function listing(title: string, packs: Pack[], about: (pack: Pack) => Child): HTMLElement {
  const card = (pack: Pack) =>
    h(
      "section",
      { class: "card stack tight" },
      h("h2", {}, h("a", { href: ownPlaces(pack).home }, pack.title ?? pack.id ?? t("questions"))),
      about(pack),
    );
  return h(
    "article",
    { class: "prose stack" },
    pageHead(title, packs.length === 0 && t("nothing_here")),
    packs.map(card),
  );
}
