import { engine, type Item, type Pack } from "../../engine";
import { notFound } from "../../shell/app";
import { pageHead } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { textsFor } from "../../ui/texts";
import { pager } from "../../widgets/course/pager";
import type { Places } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import { questionWidget } from "../../widgets/question/widget";

/** Where the learner last was among a pack's questions, by the address of its front page. */
export const lastPlaces = new Map<string, { at: number; opened: boolean }>();

/** A question whose tries and verdict are kept with the learner's progress. */
export function keptQuestion(item: Item, progress: Progress, changed?: () => void) {
  return questionWidget({
    item,
    texts: textsFor(progress.pack),
    attempt: progress.get("items", item.id),
    grade: (answer) => engine.grade(item, answer),
    onInput(text) {
      progress.update("items", item.id, { text });
      changed?.();
    },
    onReveal: () => progress.update("items", item.id, { revealed: true }),
    onResult({ verdict, score }, answer, asked) {
      const { tries = 0, earlier = [], answer: last } = progress.get("items", item.id);
      const tried = asked && { tries: tries + 1, earlier: earlier.concat(last ?? []) };
      // Another tab may have checked a later answer than the one that was graded again.
      if (asked || last === answer) {
        progress.update("items", item.id, { answer, verdict, score, ...tried });
      }
      changed?.();
    },
  });
}

/** One question on a page of its own. */
export function questionPage(pack: Pack, id: string, places: Places, embedded: boolean): Child {
  const t = textsFor(pack);
  const items = pack.items ?? [];
  const at = items.findIndex((item) => item.id === id);
  const item = items[at];
  if (!item) return notFound("question");
  lastPlaces.set(places.home, { at, opened: true });
  const title = t("question_n_of", { n: at + 1, total: items.length });
  const { element } = keptQuestion(item, new Progress(pack));
  if (embedded) return [h("h1", { class: "sr-only" }, pack.title ?? title), element];
  const neighbour = (to: number) => {
    const other = items[to];
    return other && { href: places.question(other.id), label: t("question_n", { n: to + 1 }) };
  };
  const all = { href: places.home, label: t("all_questions") };
  return h(
    "article",
    { class: "prose stack loose", lang: t.lang },
    pageHead(title, null, h("a", { href: all.href }, pack.title ?? all.label)),
    h("div", { class: "card" }, element),
    pager(t, neighbour(at - 1), neighbour(at + 1) ?? all),
  );
}
