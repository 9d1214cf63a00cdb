// Text that is given unchanged: Markdown, tables and source files.
import { type Block, splitMarkdown } from '@toolyard/documents/views';
import type { Syntax } from './syntax.ts';

const PROSE = /\.(md\w*|markdown|mkd|[qr]md|te?xt|html?)$/i;
const SOURCE = /\.[a-z]\w*$|\/[A-Z]\w+file$/;

/** In a source file `# ` opens a comment, and a blank line ends nothing. */
function isSource(text: string, syntax: Syntax, type: string, path: string): boolean {
  if (syntax === 'json') return true;
  if (/markdown|html/.test(type) || PROSE.test(path)) return false;
  return SOURCE.test(path) || text.startsWith('#!') || /yaml|toml|script|python|x-sh/.test(type);
}

export function blocksOfText(text: string, syntax: Syntax, type: string, url: string): Block[] {
  const path = new URL(url).pathname;
  if (/csv|tab-separated/.test(type) || /\.[ct]sv$/i.test(path))
    return [{ text, level: 0, anchors: [], headerRows: 1 }];
  if (!isSource(text, syntax, type, path)) return splitMarkdown(text);
  return text
    .replaceAll('\r\n', '\n')
    .split(/\n\n(?=\S)/)
    .map((part) => ({ text: part.trimEnd(), level: 0, anchors: [], isSource: true }));
}

/** The lines that `#L10` or `#L10-L20` names, as on sites that host code. */
export function linesNamed(text: string, url: string): string | undefined {
  const [, first, last = first] = /#L([1-9]\d*)(?:-L?(\d+))?$/.exec(url) ?? [];
  if (!first) return undefined;
  const lines = text.split('\n').slice(Number(first) - 1, Number(last));
  return lines.length > 0 ? lines.join('\n') : undefined;
}
