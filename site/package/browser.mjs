import "./goldspan.js";

export const grade = (item, answer) => globalThis.Goldspan.grade(item, answer);
