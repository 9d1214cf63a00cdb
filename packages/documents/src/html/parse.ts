import { Parser } from 'parse5';
import type { Document } from './dom.ts';
import { SkippingTokenizer } from './tokenizer.ts';
import { TreeBuilder, type Types } from './tree.ts';

/** HTML would end this DOCTYPE at its first declaration, and show the rest as text. */
const DECLARATIONS = /^([^[]{0,300}<!DOCTYPE[^>[]{0,300})\[\s*<![^\]]{0,5000}\]\s*>/i;

/** Parses HTML as a browser with scripts turned off does, repairs included. */
export function parseHtml(html: string): Document {
  const options = { treeAdapter: new TreeBuilder(html.length), scriptingEnabled: false };
  const parser = new Parser<Types>(options);
  parser.tokenizer = new SkippingTokenizer({}, parser);
  parser.tokenizer.write(html.replace(DECLARATIONS, '$1>').replace(/\r\n?/g, '\n'), true);
  return parser.document;
}
