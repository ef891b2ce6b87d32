import { tellHost } from "../host";

/** The style sheet's rules for a dark system, with the condition that each was written under. */
let darkRules: [MediaList, string][] | undefined;

/** Dresses the page as its address asks, for a frame. Null is for a route that is not embedded. */
export function dressEmbed(options: URLSearchParams | null): void {
  const { dataset } = document.documentElement;
  for (const name of ["theme", "background", "size"]) {
    const value = options?.get(name);
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
  if (dataset.theme || darkRules) forceTheme(dataset.theme);
  tellHost(options !== null);
}

/** Switching the rules themselves spares the sheet a second copy of every dark colour. */
function forceTheme(theme?: string): void {
  darkRules ??= [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .flatMap((rule) => (rule instanceof CSSMediaRule ? rule.media : []))
    .filter(({ mediaText }) => /prefers-color-scheme: ?dark/.test(mediaText))
    .map((media) => [media, media.mediaText]);
  for (const [media, written] of darkRules) {
    media.mediaText = theme === "dark" ? "screen" : theme === "light" ? "not all" : written;
  }
}
