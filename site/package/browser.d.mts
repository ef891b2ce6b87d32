import "./goldspan.js";

export * from "./node.cjs";
