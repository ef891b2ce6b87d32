import type { Mode, Session } from "../../widgets/draft/session";

/** What a pane is given. `go` turns to another, and in the YAML to a line. */
export interface Pane {
  session: Session;
  signal: AbortSignal;
  go(mode: Mode, line?: number): void;
}
