export * from './dom.ts';
export { MarkdownWriter, type Rendering } from './markdown.ts';
export { parseHtml } from './parse.ts';
export { absoluteUrl } from './urls.ts';
