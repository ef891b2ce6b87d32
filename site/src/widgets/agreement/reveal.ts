import { Refused } from "../../engine/errors";

/** Brings out the control for the option that a problem or a note names: the one with that `data-option`. */
export function reveal(within: Element | null, option: string): HTMLElement | undefined {
  const control = within?.querySelector<HTMLElement>(`[data-option="${option}"]`);
  const form = control?.closest("details");
  if (form) Object.assign(form, { hidden: false, open: true });
  return control ?? undefined;
}

/** Brings out the controls that would mend a refusal. */
export function revealMends(within: Element, error: unknown): void {
  for (const { option } of error instanceof Refused ? error.problems : []) {
    if (option) reveal(within, option);
  }
}
