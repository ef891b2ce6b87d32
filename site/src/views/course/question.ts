import { engine, type Item, type Pack } from "../../engine";
import { notFound } from "../../shell/app";
import { pageHead, pager } from "../../ui/blocks";
import { type Child, h } from "../../ui/dom";
import { count } from "../../ui/format";
import type { Places } from "../../widgets/course/places";
import { Progress } from "../../widgets/course/progress";
import { questionWidget } from "../../widgets/question/widget";

/** A question whose answer and verdict are kept with the learner's progress. */
export function keptQuestion(item: Item, progress: Progress, changed?: () => void) {
  return questionWidget({
    item,
    attempt: progress.get("items", item.id),
    grade: (answer) => engine.grade(item, answer),
    onInput: (text) => progress.update("items", item.id, { text }),
    onReveal: () => progress.update("items", item.id, { revealed: true }),
    onResult({ verdict }, answer, asked) {
      const { tries = 0, earlier = [], answer: last } = progress.get("items", item.id);
      const tried = asked && { tries: tries + 1, earlier: earlier.concat(last ?? []) };
      progress.update("items", item.id, { answer, verdict, ...tried });
      changed?.();
    },
  });
}

/** One question on a page of its own. */
export function questionPage(pack: Pack, id: string, places: Places, embedded: boolean): Child {
  const items = pack.items ?? [];
  const at = items.findIndex((item) => item.id === id);
  const item = items[at];
  if (!item) return notFound("question");
  const title = `Question ${count(at + 1)} of ${count(items.length)}`;
  const { element } = keptQuestion(item, new Progress(pack));
  if (embedded) return [h("h1", { class: "sr-only" }, pack.title ?? title), element];
  const neighbour = (to: number) => {
    const other = items[to];
    return other && { href: places.question(other.id), label: `Question ${count(to + 1)}` };
  };
  return h(
    "article",
    { class: "prose stack loose" },
    pageHead(title, null, h("a", { href: places.home }, pack.title ?? "All questions")),
    h("div", { class: "card" }, element),
    pager(neighbour(at - 1), neighbour(at + 1) ?? { href: places.home, label: "All questions" }),
  );
}
