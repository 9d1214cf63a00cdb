export * from './dom.ts';
export { absoluteUrl, MarkdownWriter, type Rendering } from './markdown.ts';
export { parseHtml } from './parse.ts';
