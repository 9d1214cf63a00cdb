import { parse } from 'parse5';
import type { Document } from './dom.ts';
import { TreeBuilder, type Types } from './tree.ts';

/** Parses HTML as a browser with scripts turned off does, repairs included. */
export function parseHtml(html: string): Document {
  const treeAdapter = new TreeBuilder(html.length);
  return parse<Types>(html, { treeAdapter, scriptingEnabled: false });
}
