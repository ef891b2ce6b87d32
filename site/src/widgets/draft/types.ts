export type { EditorFault as Fault } from "../../engine";
