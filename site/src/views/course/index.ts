/** The learner's side of a pack: its front page, and each of its questions and steps alone. */

import type { Pack } from "../../engine";
import { notFound } from "../../shell/app";
import type { View, ViewContext } from "../../shell/router";
import { pageHead } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { contents } from "../../widgets/course/contents";
import {
  ownPlaces,
  type Places,
  packNamed,
  packWith,
  placesUnder,
} from "../../widgets/course/places";
import { stepPage } from "../lesson";
import { questionPage } from "./question";
import { Questions } from "./questions";

/** `#/course/<pack>` */
export const courseView: View = ({ params: [key = ""] }) => {
  const pack = packNamed(key);
  return pack ? frontPage(pack, ownPlaces(pack)) : notFound("course");
};

/** `#/q/<item>`, or `#/q/<item>/<pack>` where two packs have an item of that id. */
export const questionView: View = ({ params: [id = "", key], embedded }) => {
  const pack = key ? packNamed(key) : packWith(id);
  return pack ? questionPage(pack, id, ownPlaces(pack), embedded) : notFound("question");
};

/** `#/lesson/<pack>/<step>` */
export const lessonView: View = (context) => {
  const [key = "", step] = context.params;
  const pack = packNamed(key);
  return pack ? stepPage(pack, step, ownPlaces(pack), context) : notFound("lesson");
};

/**
 * A pack that the page does not carry, under the route `base`. The context's params are what
 * follows that route: nothing, `q/<item>` or `lesson/<step>`.
 */
export function packView(pack: Pack, context: ViewContext, base: string[]): Child {
  const [part, id] = context.params;
  const places = placesUnder(base);
  if (part === "q") return questionPage(pack, id ?? "", places, context.embedded);
  if (part === "lesson") return stepPage(pack, id, places, context);
  return part ? notFound() : frontPage(pack, places);
}

export function frontPage(pack: Pack, places: Places): HTMLElement {
  return h(
    "article",
    { class: "prose stack loose" },
    h(
      "div",
      { class: "stack" },
      pageHead(pack.title ?? "Questions"),
      pack.intro && markdown(pack.intro),
    ),
    pack.lesson?.length
      ? h("section", { class: "stack" }, h("h2", {}, "Lesson"), contents(pack, places))
      : null,
    pack.items?.length ? new Questions(pack, places).element : null,
  );
}
