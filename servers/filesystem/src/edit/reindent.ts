import { ToolError } from '@toolyard/kit';

interface LooseMatch {
  oldLines: string[];
  newLines: string[];
  /** The file's own lines, which equal `oldLines` but for white space. */
  found: string[];
  firstLine: number;
}

/** How an indentation in the edit is written in the file. */
interface Level {
  edit: number;
  file: string;
}

const USUAL_SPACES = 4;

export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';
export const isBlank = (line: string): boolean => line.trim() === '';

/** Whether each new line is indented as the old line that it replaces. */
export function hasSameShape(oldLines: string[], newLines: string[]): boolean {
  return (
    newLines.length === oldLines.length &&
    newLines.every((line, at) => {
      const old = oldLines[at] as string;
      return indentOf(line) === indentOf(old) && isBlank(line) === isBlank(old);
    })
  );
}

/** Writes `newLines` with the file's indentation, given that `oldLines` stood for `found`. */
export function reindent({ oldLines, newLines, found, firstLine }: LooseMatch): string[] {
  if (hasSameShape(oldLines, newLines)) {
    return newLines.map((line, at) => {
      const own = found[at] as string;
      return line === oldLines[at] ? own : indentOf(own) + line.slice(indentOf(line).length);
    });
  }

  const levels = levelsOf(oldLines, found);
  if (!levels) {
    throw new ToolError(
      `oldText matches at line ${firstLine}, but is nested differently, so the indentation of newText is unclear.`,
      { hint: `The file has:\n${found.join('\n')}` },
    );
  }
  const step = stepOf(levels, [...oldLines, ...newLines]);
  return newLines.map((line) => {
    if (isBlank(line)) return '';
    const width = indentOf(line).length;
    const base = levels.findLast(({ edit }) => edit <= width) ?? (levels[0] as Level);
    const change = Math.round((width - base.edit) * step.ratio);
    const indent =
      change >= 0 ? base.file + step.character.repeat(change) : base.file.slice(0, change);
    return indent + line.slice(width);
  });
}

/** The levels from the outermost in, or undefined where the two texts disagree on nesting. */
function levelsOf(oldLines: string[], found: string[]): Level[] | undefined {
  const byWidth = new Map<number, string>();
  for (const [at, line] of oldLines.entries()) {
    if (isBlank(line)) continue;
    const width = indentOf(line).length;
    const file = indentOf(found[at] as string);
    if ((byWidth.get(width) ?? file) !== file) return undefined;
    byWidth.set(width, file);
  }
  const levels = [...byWidth]
    .map(([edit, file]) => ({ edit, file }))
    .sort((a, b) => a.edit - b.edit);
  const deepens = levels.every(({ file }, at) => file.length > (levels[at - 1]?.file.length ?? -1));
  return deepens ? levels : undefined;
}

/** What one character of the edit's indentation is in the file: say, a quarter of a tab. */
function stepOf(levels: Level[], editLines: string[]): { character: string; ratio: number } {
  const deepest = levels.at(-1) as Level;
  const above = levels.at(-2);
  const editIndents = editLines.filter((line) => !isBlank(line)).map(indentOf);
  const editCharacter = editIndents.find(Boolean)?.at(-1) ?? ' ';
  const character = deepest.file.at(-1) ?? editCharacter;
  if (above) {
    const ratio = (deepest.file.length - above.file.length) / (deepest.edit - above.edit);
    return { character, ratio };
  }
  if (character === editCharacter) return { character, ratio: 1 };
  if (character === ' ')
    return { character, ratio: deepest.file.length % USUAL_SPACES ? 2 : USUAL_SPACES };
  const distances = editIndents
    .map(({ length }) => Math.abs(length - deepest.edit))
    .filter(Boolean);
  return { character, ratio: 1 / distances.reduce((a, b) => Math.min(a, b), Infinity) };
}
