/** Reads the parts that the build put into this file, such as the packed engine. */

export function partText(name: string): string {
  return document.getElementById(`goldspan-${name}`)?.textContent ?? "";
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** The text of a part that stands after the app's script, and so may still be arriving. */
export async function lateText(name: "engine" | "template" | "notices"): Promise<string> {
  await parsed;
  return partText(name);
}
