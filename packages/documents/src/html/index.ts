export { decodeText, type Encodings } from './decode.ts';
export * from './dom.ts';
export { escapeText } from './escape.ts';
export { rowsOf } from './grid.ts';
export { isBlock } from './layout.ts';
export { MarkdownWriter, type Rendering } from './markdown.ts';
export { parseHtml } from './parse.ts';
export { isLayout } from './table.ts';
export { absoluteUrl } from './urls.ts';
