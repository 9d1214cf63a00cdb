import { lineMapper } from './line-ends.ts';
import { reindent } from './reindent.ts';

export interface Match {
  start: number;
  end: number;
  replacement: () => string;
}

/** Overlapping ones too: "aa" in "aaa" is as ambiguous as two apart. */
function positionsOf(text: string, part: string): number[] {
  const positions: number[] = [];
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + 1)) positions.push(at);
  return positions;
}

export function exactMatches(text: string, oldText: string, newText: string): Match[] {
  const replacement = (): string => newText;
  return positionsOf(text, oldText).map((start) => ({
    start,
    end: start + oldText.length,
    replacement,
  }));
}

/** Matches whole lines, whatever white space is around each. */
export function looseMatches(text: string, oldText: string, newText: string): Match[] {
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

  return positionsOf(haystack, trimmed(oldLines)).map((position) => {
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
