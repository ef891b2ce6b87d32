/** What an embed tells the page that frames it. A sandboxed frame cannot know that page's origin. */

let watching: AbortController | undefined;

/** Starts or stops posting each verdict, and the document's height whenever it changes. */
export function tellHost(on: boolean): void {
  watching?.abort();
  if (!on) return;
  watching = new AbortController();
  const { signal } = watching;
  const root = document.documentElement;
  root.addEventListener(
    "goldspan-verdict",
    ({ detail: result }) => parent.postMessage({ type: "goldspan-verdict", result }, "*"),
    { signal },
  );
  if (parent === window) return;
  const sizes = new ResizeObserver(() => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    parent.postMessage({ type: "goldspan-height", height }, "*");
  });
  sizes.observe(root);
  signal.addEventListener("abort", () => sizes.disconnect());
}
