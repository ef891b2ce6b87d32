/** For a button that is meant to be clicked again and again, such as one that turns a page. */
export const repeatable = { "data-repeatable": true };

/**
 * Makes a double click on a button count once. The first click often redraws what it acted on, so
 * the second would land on the next question's Delete or the next finding's Dismiss.
 */
export function ignoreSecondClicks(within: HTMLElement): void {
  const ignore = (event: MouseEvent) => {
    const pressed = (event.target as Element).closest("button:not([data-repeatable])");
    if (event.detail < 2 || !pressed) return;
    event.stopPropagation();
    event.preventDefault();
  };
  for (const type of ["mousedown", "click"] as const) within.addEventListener(type, ignore, true);
}
