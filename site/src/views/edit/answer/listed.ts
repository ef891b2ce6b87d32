/** The answer to a question with parts: a JSON list, with a text for each. */

import type { Example } from "../../../engine";

/** An answer that is no list is taken as the first part's. */
export function textsOf(answer: string): string[] {
  try {
    const list: unknown = JSON.parse(answer);
    if (Array.isArray(list)) return list.map((text) => String(text ?? ""));
  } catch {
    // It is plain text.
  }
  return [answer];
}

export function listOf(texts: string[]): string {
  return texts.some(Boolean) ? JSON.stringify(texts) : "";
}

/** The examples without their answers to a part that is removed. */
export function withoutPart(examples: Example[] | undefined, at?: number): Example[] | undefined {
  if (at === undefined) return examples;
  return examples?.flatMap((example) => {
    if (!example.answer) return example;
    const answer = listOf(textsOf(example.answer).filter((_, i) => i !== at));
    return answer ? { ...example, answer } : [];
  });
}
