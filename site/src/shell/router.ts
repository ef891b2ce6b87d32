import type { Child } from "../ui/dom";

/** What a dropped file holds, as the engine tells from its content. */
export type FileKind = "pack" | "table" | "runs";

export interface ViewContext {
  /** The route's parts after the view's name, decoded. */
  params: string[];
  /** Aborts when the user leaves the view: stop workers and remove listeners then. */
  signal: AbortSignal;
  /** Whether the view stands alone, under `#/embed/`. */
  embedded: boolean;
  /**
   * Takes files of this kind that are dropped anywhere on the page while the view shows, and the
   * file that `openIn` brought. Call it while the view is being built.
   */
  onFile(kind: FileKind, take: (file: File) => unknown): void;
  /** In place of `onFile`, for a view that also takes several files, or a folder's, at once. */
  onFiles(kind: FileKind, take: (files: File[]) => unknown): void;
}

/** Draws a route. Its first `h1` names the browser's tab and takes the focus. */
export type View = (context: ViewContext) => Child;

export interface Route {
  embedded: boolean;
  name: string;
  params: string[];
  /** How an embedded view is dressed, from after a `?`, as in `theme=dark`. */
  options: string;
}

export function currentRoute(): Route {
  const [, path = location.hash, options = ""] =
    /^(#\/?embed(?:\/.*)?)\?(\w+=[^?/]*)$/s.exec(location.hash) ?? [];
  const parts = path.replace(/^#\/?/, "").split("/").filter(Boolean).map(decode);
  const embedded = parts[0] === "embed";
  const [name = "", ...params] = parts.slice(embedded ? 1 : 0);
  return { embedded, name, params, options };
}

/** The address of a route, as in `href("lesson", pack, step)`. From an embedded view it stays embedded. */
export function href(...parts: string[]): string {
  const { embedded, options } = currentRoute();
  return routeTo(embedded ? ["embed", ...parts] : parts, options);
}

/** The address of a route, wherever this page stands. */
export function routeTo(parts: string[], options = ""): string {
  return `#/${parts.map(encodeURIComponent).join("/")}${options && `?${options}`}`;
}

export function navigate(...parts: string[]): void {
  goTo(href(...parts));
}

/** Follows the page's own links where the browser would refuse to. */
export function followLinksInFrames(): void {
  if (top === window) return;
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.('a[href^="#/"]:not([target])');
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(link.getAttribute("href") ?? "");
  });
}

/** A sandboxed frame may not navigate to a file:// address, even its own, but may change its history. */
function goTo(hash: string): void {
  if (top === window) {
    location.hash = hash;
  } else if (hash !== location.hash) {
    history.pushState(null, "", location.href.replace(/#.*/s, "") + hash);
    // The browser fires its own after the caller has returned.
    setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")));
  }
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
