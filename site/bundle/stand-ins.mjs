// What markdown-it imports for the rules that the packs' dialect leaves out. Entities stay as typed,
// and a bare address is no link, so every learner is spared their tables.
export const decodeHTMLStrict = (text) => text;
export class LinkifyIt {}
