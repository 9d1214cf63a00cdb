import { lineMapper, toLf } from './line-ends.ts';
import { longerWordCheck } from './longer-word.ts';
import { mixedIndentCheck } from './mixed-indent.ts';
import { occurrences } from './occurrences.ts';
import { reindent } from './reindent.ts';
import { shortIndentCheck } from './short-indent.ts';

export interface Match {
  start: number;
  end: number;
  replacement: () => string;
}

export interface Search {
  oldText: string;
  newText: string;
  replaceAll: boolean;
  onDoubt?: ((doubt: string) => void) | undefined;
}

/**
 * The exact matches, or else the loose ones. To replace all, those that do not overlap. Otherwise
 * all of them: "aa" is ambiguous in "aaa".
 */
export function* matchesOf(text: string, search: Search): Generator<Match> {
  const { oldText, newText, replaceAll, onDoubt } = search;
  const checkIndent = shortIndentCheck(text, { oldText, newText: toLf(newText) }, onDoubt);
  const checkMixing = mixedIndentCheck(text, newText, onDoubt);
  const checkWords = longerWordCheck(text, onDoubt);
  let isFound = false;
  for (const start of occurrences(text, oldText, replaceAll ? oldText.length : 1)) {
    isFound = true;
    const replacement = (): string => {
      checkIndent?.(start);
      checkMixing(start);
      checkWords(start, start + oldText.length);
      return newText;
    };
    yield { start, end: start + oldText.length, replacement };
  }
  if (!isFound) yield* looseMatches(text, { ...search, newText: toLf(newText) });
}

/** Matches whole lines, whatever white space is around each. */
function* looseMatches(text: string, { oldText, newText, replaceAll }: Search): Generator<Match> {
  if (oldText.trim() === '') return;
  // Blank lines at the ends, which both texts share, only say where the lines begin and end.
  const [, lead = '', core = '', trail = ''] = /^(\n*)(.*[^\n])(\n*)$/s.exec(oldText) ?? [];
  const sharesLead = newText.startsWith(lead);
  const rest = sharesLead ? newText.slice(lead.length) : newText;
  const sharesTrail = rest.endsWith(trail);
  const newLines = (sharesTrail ? rest.slice(0, rest.length - trail.length) : rest).split('\n');
  const oldLines = core.split('\n');

  // Most misses end here, before the text is taken apart.
  const longest = oldLines
    .map((line) => line.trim())
    .reduce((a, b) => (b.length > a.length ? b : a));
  if (occurrences(text, longest, 1).next().done) return;

  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  const trimmed = (some: string[]): string => `\n${some.map((line) => line.trim()).join('\n')}\n`;
  const haystack = trimmed(lines);
  const lineAt = lineMapper(haystack);
  const needle = trimmed(oldLines);

  // Two matches may share the line end between them.
  for (const position of occurrences(haystack, needle, replaceAll ? needle.length - 1 : 1)) {
    const first = lineAt(position);
    const found = lines.slice(first, first + oldLines.length);
    let start = starts[first] as number;
    let end = (starts[first + oldLines.length] as number) - 1;
    for (let n = sharesLead ? 0 : lead.length; n > 0 && text[start - 1] === '\n'; n--) start--;
    for (let n = sharesTrail ? 0 : trail.length; n > 0 && text[end] === '\n'; n--) end++;
    yield {
      start,
      end,
      replacement: () => reindent({ oldLines, newLines, found, firstLine: first + 1 }).join('\n'),
    };
  }
}
