/** The learner's side of a pack: its front page, and each of its questions and steps alone. */

import type { Pack } from "../../engine";
import { notFound } from "../../shell/app";
import type { View, ViewContext } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { textsFor } from "../../ui/texts";
import { contents } from "../../widgets/course/contents";
import {
  ownPlaces,
  type Places,
  packNamed,
  packWith,
  placesUnder,
} from "../../widgets/course/places";
import { stepPage } from "../lesson";
import { courseList, lessonList } from "./listing";
import { questionPage } from "./question";
import { Questions } from "./questions";

/** `#/course/<pack>`, or without a pack the list of them */
export const courseView: View = ({ params: [key] }) => {
  if (key === undefined) return courseList();
  const pack = packNamed(key);
  return pack ? frontPage(spoken(pack), ownPlaces(pack)) : notFound("course");
};

/** `#/q/<item>`, or `#/q/<item>/<pack>` where two packs have an item of that id. */
export const questionView: View = ({ params: [id = "", key], embedded }) => {
  const pack = key ? packNamed(key) : packWith(id);
  return pack ? questionPage(spoken(pack), id, ownPlaces(pack), embedded) : notFound("question");
};

/** `#/lesson/<pack>/<step>`, or without a pack the list of lessons */
export const lessonView: View = (context) => {
  const [key, step] = context.params;
  if (key === undefined) return lessonList();
  const pack = packNamed(key);
  return pack ? stepPage(spoken(pack), step, ownPlaces(pack), context) : notFound("lesson");
};

/**
 * A pack that the page does not carry, under the route `base`. The context's params are what
 * follows that route: nothing, `q/<item>` or `lesson/<step>`.
 */
export function packView(pack: Pack, context: ViewContext, base: string[]): Child {
  const [part, id] = context.params;
  const places = placesUnder(spoken(pack), base);
  if (part === "q") return questionPage(pack, id ?? "", places, context.embedded);
  if (part === "lesson") return stepPage(pack, id, places, context);
  return part ? notFound() : frontPage(pack, places);
}

/** Makes a pack's language the document's, until the next route. */
function spoken(pack: Pack): Pack {
  document.documentElement.lang = textsFor(pack).lang;
  return pack;
}

export function frontPage(pack: Pack, places: Places): HTMLElement {
  const t = textsFor(pack);
  return h(
    "article",
    { class: "prose stack loose", lang: t.lang },
    h(
      "div",
      { class: "stack" },
      pageHead(pack.title ?? t("questions")),
      pack.intro && markdown(pack.intro),
    ),
    pack.lesson?.length
      ? h("section", { class: "stack" }, h("h2", {}, t("lesson")), contents(pack, places))
      : null,
    pack.items?.length ? new Questions(pack, places).element : null,
    t("translated") ? h("p", { class: "help" }, t("translated")) : null,
  );
}
