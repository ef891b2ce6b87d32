export type { Fault } from "../../widgets/draft/types";
