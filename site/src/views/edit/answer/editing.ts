import type { Question } from "../../../engine";
import { withoutEmpty } from "../../../widgets/draft/session";
import type { Row } from "../rows";

/** What a group of fields edits: a question, one of its parts or one of its rules. */
export interface Editing {
  /** As it stands now. */
  item(): Question;
  /** Replaces some keys; an empty value removes its key. With `done`, it can be undone. */
  change(keys: Question, done?: string): void;
  /** The language that it is graded in, which may come from the question or the course. */
  lang(): string | undefined;
  onLang(changed: () => void): void;
}

/** The editing of a part or a rule, which stands in a row of a list. */
export function within(outer: Editing, row: Row<Question>): Editing {
  return {
    item: () => row.value,
    change: (keys, done) => row.set(withoutEmpty({ ...row.value, ...keys }), done),
    lang: () => row.value.lang ?? outer.lang(),
    onLang: outer.onLang,
  };
}
