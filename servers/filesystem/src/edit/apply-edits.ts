import { ToolError } from '@toolyard/kit';
import { closestText } from './closest.ts';
import { lineMapper, positionMapper, toLf, withLineEndsOf } from './line-ends.ts';
import { exactMatches, looseMatches, MAX_AMBIGUOUS, type Match } from './matches.ts';

export interface Edit {
  oldText: string;
  newText: string;
  replaceAll?: boolean | undefined;
}

export const MAX_EDIT_BYTES: number = 64 * 1024 * 1024;

/** Applies edits in order, all or none. Text outside the matches stays, line ends included. */
export function applyEdits(original: string, edits: Edit[]): string {
  return edits.reduce((text, edit, index) => {
    try {
      return applyEdit(text, edit);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const which = edits.length > 1 ? `Edit ${index + 1} of ${edits.length}: ` : '';
      throw new ToolError(`${which}${error.message} The file is unchanged.`, { hint: error.hint });
    }
  }, original);
}

function applyEdit(text: string, edit: Edit): string {
  // A model cannot see which line ends a file has, so matching ignores the difference.
  const plain = toLf(text);
  const matches = findMatches(plain, edit);
  const inText = positionMapper(text);
  let result = '';
  let copied = 0;
  for (const match of matches) {
    const start = inText(match.start);
    result += text.slice(copied, start) + withLineEndsOf(text, start, match.replacement());
    copied = inText(match.end);
    if (result.length > 2 * MAX_EDIT_BYTES) throw new ToolError('The result would be too large.');
  }
  return result + text.slice(copied);
}

function findMatches(text: string, { replaceAll = false, ...edit }: Edit): Match[] {
  const oldText = toLf(edit.oldText);
  if (oldText === '') {
    throw new ToolError('oldText is empty, so it would match on every line.', {
      hint: 'Quote the text next to the place, or use append_file or write_file.',
    });
  }
  const exact = exactMatches(text, { oldText, newText: edit.newText, replaceAll });
  const matches =
    exact.length > 0
      ? exact
      : looseMatches(text, { oldText, newText: toLf(edit.newText), replaceAll });
  if (matches.length === 0) {
    throw new ToolError('oldText was not found.', { hint: closestText(text, oldText) });
  }
  if (matches.length > 1 && !replaceAll) {
    const lineAt = lineMapper(text);
    const lines = matches.slice(0, MAX_AMBIGUOUS).map(({ start }) => lineAt(start) + 1);
    const times = matches.length > lines.length ? `over ${lines.length}` : lines.length;
    throw new ToolError(`oldText occurs ${times} times, on lines ${lines.join(', ')}.`, {
      hint: 'Add the text around it to make it unique, or set replaceAll.',
    });
  }
  return matches;
}
