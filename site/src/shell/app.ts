import { engine, Stopped } from "../engine";
import { pageHead } from "../ui/blocks";
import { type Child, fill, h } from "../ui/dom";
import { errorNotice } from "../ui/problems";
import { fileTakers } from "./files";
import { Frame } from "./frame";
import { report, reportOnFiles, reportStanding } from "./messages";
import { pageTexts } from "./page";
import {
  currentRoute,
  followLinksInFrames,
  href,
  type Route,
  type View,
  type ViewContext,
} from "./router";

export interface App {
  /** By the first part of their routes. */
  views: Record<string, View>;
  /** The label of each view that is a tool: it has a link in the header, and needs the full engine. */
  tools?: Record<string, string>;
  /** Called with each route, before it is drawn. */
  onRoute(route: Route): void;
}

/** Draws the page, follows its route, and starts the engine behind it. */
export function startApp({ views, tools = {}, onRoute }: App): void {
  const frame = new Frame(document.body, tools);
  const pageTitle = document.title;
  let showing = new AbortController();

  const show = (): HTMLElement | null => {
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    const route = currentRoute();
    const view = (Object.hasOwn(views, route.name) && views[route.name]) || (() => notFound());
    const isTool = Object.hasOwn(tools, route.name);
    if (isTool) startEngine(true);
    onRoute(route);
    frame.show(route);
    report(null);
    reportOnFiles(null);
    fill(frame.view, draw(view, { ...route, signal, ...fileTakers(signal) }));
    // Only now, since a lab asks for the full engine as it is drawn, and then needs no other.
    if (!isTool) startEngine(false);
    const heading = frame.view.querySelector("h1");
    const titles = new Set([route.name && heading?.textContent, pageTitle]);
    document.title = [...titles].filter(Boolean).join(" · ");
    return heading;
  };

  show();
  addEventListener("hashchange", () => {
    const heading = show();
    scrollTo(0, 0);
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  });
  followLinksInFrames();
}

function startEngine(forTools: boolean): void {
  (forTools ? engine.readyForTools() : engine.ready()).catch((error) => {
    if (error instanceof Stopped && error.reason === "blocked") reportStanding(errorNotice(error));
  });
}

/** What a route shows when it names nothing in this page. Only English says what was looked for. */
export function notFound(what?: string): Child {
  const named = what && pageTexts.lang.startsWith("en") && `There is no such ${what} here`;
  return h(
    "article",
    { class: "prose" },
    pageHead(named || pageTexts("not_found"), pageTexts("not_found_help")),
    h("p", {}, h("a", { href: href() }, pageTexts("go_to_start"))),
  );
}

function draw(view: View, context: ViewContext): Child {
  try {
    return view(context);
  } catch (error) {
    reportError(error);
    return [pageHead("This view could not be drawn"), errorNotice(error)];
  }
}
