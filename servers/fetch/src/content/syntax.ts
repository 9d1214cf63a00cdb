import { isHtmlName } from '@toolyard/documents/html';
import { looksLikeFeed, looksLikeJson, mediaTypeOf, rootOf } from './kinds.ts';

export type Syntax = 'html' | 'xml' | 'json' | 'text';

/** Many servers call all that they send HTML. Read as that, other text would lose its lines and each `<word>`. */
export function syntaxOf(text: string, header: string | undefined, isCalledHtml: boolean): Syntax {
  if (looksLikeJson(header, text)) return 'json';
  if (looksLikeFeed(text)) return 'xml';
  const isXml = /^\s*<\?xml\s/.test(text.slice(0, 100));
  if (!isCalledHtml) return isXml || mediaTypeOf(header).endsWith('xml') ? 'xml' : 'text';
  if (isXml && !isHtmlName((rootOf(text) ?? 'html').replace(/.*:/, ''))) return 'xml';
  for (const [, name = ''] of text.matchAll(/<([a-z][a-z\d]*)[\s/>]/gi))
    if (isHtmlName(name)) return 'html';
  return /&#?\w+;/.test(text) ? 'html' : 'text';
}
