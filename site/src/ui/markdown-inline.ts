export { inlineMarkdown } from "./markdown";
