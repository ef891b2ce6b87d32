export { grade } from "./node.cjs";
