import { lineMapper } from './line-ends.ts';
import { reindent } from './reindent.ts';

export interface Match {
  start: number;
  end: number;
  replacement: () => string;
}

export interface Search {
  oldText: string;
  newText: string;
  replaceAll: boolean;
}

/** Enough to tell the caller where an ambiguous text is. */
export const MAX_AMBIGUOUS = 10;

/** To replace all, those that do not overlap. Otherwise the first few: "aa" is ambiguous in "aaa". */
function positionsOf(text: string, part: string, step: number, replaceAll: boolean): number[] {
  const positions: number[] = [];
  for (
    let at = text.indexOf(part);
    at !== -1;
    at = text.indexOf(part, at + (replaceAll ? step : 1))
  ) {
    if (positions.push(at) > MAX_AMBIGUOUS && !replaceAll) break;
  }
  return positions;
}

export function exactMatches(text: string, { oldText, newText, replaceAll }: Search): Match[] {
  const replacement = (): string => newText;
  return positionsOf(text, oldText, oldText.length, replaceAll).map((start) => ({
    start,
    end: start + oldText.length,
    replacement,
  }));
}

/** Matches whole lines, whatever white space is around each. */
export function looseMatches(text: string, { oldText, newText, replaceAll }: Search): Match[] {
  if (oldText.trim() === '') return [];
  // Blank lines at the ends, which both texts share, only say where the lines begin and end.
  const [, lead = '', core = '', trail = ''] = /^(\n*)(.*[^\n])(\n*)$/s.exec(oldText) ?? [];
  const sharesLead = newText.startsWith(lead);
  const rest = sharesLead ? newText.slice(lead.length) : newText;
  const sharesTrail = rest.endsWith(trail);
  const newLines = (sharesTrail ? rest.slice(0, rest.length - trail.length) : rest).split('\n');
  const oldLines = core.split('\n');

  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  const trimmed = (some: string[]): string => `\n${some.map((line) => line.trim()).join('\n')}\n`;
  const haystack = trimmed(lines);
  const lineAt = lineMapper(haystack);
  const needle = trimmed(oldLines);

  // Two matches may share the line end between them.
  return positionsOf(haystack, needle, needle.length - 1, replaceAll).map((position) => {
    const first = lineAt(position);
    const found = lines.slice(first, first + oldLines.length);
    let start = starts[first] as number;
    let end = (starts[first + oldLines.length] as number) - 1;
    for (let n = sharesLead ? 0 : lead.length; n > 0 && text[start - 1] === '\n'; n--) start--;
    for (let n = sharesTrail ? 0 : trail.length; n > 0 && text[end] === '\n'; n--) end++;
    return {
      start,
      end,
      replacement: () => reindent({ oldLines, newLines, found, firstLine: first + 1 }).join('\n'),
    };
  });
}
