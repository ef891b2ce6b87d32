import type Temml from "temml";

/** The bundler runs a module that is required only when it is first asked for, and most pages have no maths. */
declare function require(name: "temml"): typeof Temml;

/** A node of temml's own tree. */
interface Tree {
  attributes?: { style?: string };
  style?: Record<string, string>;
  children?: Tree[];
  toNode(): Element;
}

/** TeX as MathML, or null where it cannot be read. Commands that would link or fetch are refused. */
export function tex(source: string, displayMode = false): Element | null {
  try {
    // Its render() refuses a host page that has no doctype.
    const tree: Tree = require("temml").__renderToMathMLTree(source, {
      displayMode,
      throwOnError: true,
      wrap: displayMode ? "none" : "tex",
      maxSize: [20, 200],
    });
    liftStyles(tree);
    return tree.toNode();
  } catch {
    return null;
  }
}

/** The page's policy forbids the style attribute, which a few commands set, but not its properties. */
function liftStyles({ attributes, style, children = [] }: Tree): void {
  for (const declaration of attributes?.style?.split(";") ?? []) {
    const [name = "", value] = declaration.split(":");
    if (style && value) style[name.trim()] = value.trim();
  }
  delete attributes?.style;
  for (const child of children) liftStyles(child);
}
