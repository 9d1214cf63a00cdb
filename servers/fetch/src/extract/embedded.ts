// The text in the data that a page carries for its scripts and for search engines.
import { type Document, findAll, textOf } from '@toolyard/documents/html';
import type { Metadata } from './metadata.ts';

/** As in `window.__STATE__ = {…};`. */
const ASSIGNED = /^\s*(?:(?:var|let|const)\s+)?[\w$.[\]"']+\s*=\s*(?=[[{])/;
const LEAST_ATTRIBUTE = 200;
const LEAST_SENTENCE = 40;
/** Fields that say something even when they are short. */
const LABELS = /^(headline|title|name|price|priceCurrency|datePublished)$/;
const LONGEST_LABEL = 200;

/** Running text, which may be HTML, as opposed to an address, a style or a program. */
function isProse(value: string): boolean {
  const text = value.slice(0, 2000).replace(/<[^<>]*>/g, ' ');
  const letters = text.match(/[\p{L}\p{M} ]/gu)?.length ?? 0;
  const hasWords = /(\p{L}{2} .*?){4}|[\u3040-\u9fff\u0e00-\u0e7f]{8}/su.test(text);
  return text.length >= LEAST_SENTENCE && letters > text.length * 0.85 && hasWords;
}

/** The page's description, and the sentences and labels in its JSON, each once. They may be HTML. */
export function embeddedTexts(document: Document, { scripts, description }: Metadata): string[] {
  const texts = new Set<string>();
  const read = (source: string): void => {
    try {
      JSON.parse(source, (field, value) => {
        const text = typeof value === 'string' || typeof value === 'number' ? `${value}` : '';
        if (/^[[{]["[{]/.test(text)) read(text);
        else if (isProse(text)) texts.add(text);
        else if (text && text.length < LONGEST_LABEL && LABELS.test(field))
          texts.add(`${field}: ${text}`);
        return value;
      });
    } catch {
      // Broken data is common, and so are assignments that are not JSON.
    }
  };
  for (const script of scripts) {
    const source = textOf(script);
    if (script.attribs.type?.includes('json')) read(source);
    else if (ASSIGNED.test(source)) read(source.replace(ASSIGNED, '').trimEnd().replace(/;$/, ''));
  }
  for (const { attribs } of findAll(document, () => true))
    for (const value of Object.values(attribs))
      if (value.length > LEAST_ATTRIBUTE && value.startsWith('{"')) read(value);
  const isRepeated = [...texts].some((text) => text.includes(description.slice(0, LEAST_SENTENCE)));
  return description && !isRepeated ? [description, ...texts] : [...texts];
}
