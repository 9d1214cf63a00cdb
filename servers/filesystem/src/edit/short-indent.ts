import { ToolError } from '@toolyard/kit';
import { lineMapper } from './line-ends.ts';
import { hasSameShape, indentOf, isBlank } from './reindent.ts';

const OPENS_BLOCK = /[:{([]$/;

/**
 * An exact match may leave out some of its line's indentation, which then goes to the first line
 * of `newText` alone. The check refuses a match where that breaks the layout, and tells
 * `onDoubt`, once, where it may. It is undefined if the edit is safe wherever it matches.
 */
export function shortIndentCheck(
  text: string,
  { oldText, newText }: { oldText: string; newText: string },
  onDoubt?: (doubt: string) => void,
): ((start: number) => void) | undefined {
  const oldLines = oldText.split('\n');
  const newLines = newText.split('\n');
  const [oldFirst = '', ...oldRest] = oldLines;
  const [newFirst = '', ...newRest] = newLines;
  const isWithinLine = oldRest.length === 0 && newRest.length === 0;
  if (isWithinLine || isBlank(oldFirst) || hasSameShape(oldLines, newLines)) return undefined;

  // Starting at a line's first word is a usual way to quote. Starting within its indentation is not.
  const isUnclear = indentOf(oldFirst) !== '' || (newText === '' && oldText.endsWith('\n'));
  const newSecond = newRest.find((line) => !isBlank(line));
  // A second line that is as the file has it shows that the caller knows the indentation.
  const oldSecond = oldRest.find((line) => !isBlank(line));
  const newWidth = newSecond === undefined ? Infinity : indentOf(newSecond).length;
  const isKnown = newSecond !== undefined && newSecond === oldSecond;
  const opensBlock = OPENS_BLOCK.test(newFirst.trimEnd());
  const lineAt = lineMapper(text);
  let hasDoubted = false;

  return (start) => {
    let lineStart = start;
    while (text[lineStart - 1] === ' ' || text[lineStart - 1] === '\t') lineStart--;
    const width = start - lineStart;
    if (width === 0 || (lineStart > 0 && text[lineStart - 1] !== '\n')) return;
    if (isUnclear) {
      throw new ToolError(
        `oldText matches at line ${lineAt(start) + 1}, but the file indents it further, so the indentation of newText is unclear.`,
        {
          hint: `Give both texts with their full indentation. The file has:\n${text.slice(lineStart, start)}${oldFirst}`,
        },
      );
    }
    if (hasDoubted || isKnown || newWidth > width || (newWidth === width && !opensBlock)) return;
    hasDoubted = true;
    onDoubt?.(
      `Check the indentation after line ${lineAt(start) + 1}: oldText left out that line's indentation, and the later lines of newText are written as given.`,
    );
  };
}
