import { Pacer } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import { closestText } from './closest.ts';
import { lineEndFitter, lineMapper, positionMapper, toLf } from './line-ends.ts';
import { type Match, matchesOf } from './matches.ts';
import { assertAscii, wholeCharacterCheck } from './unknown-encoding.ts';

export interface Edit {
  oldText: string;
  newText: string;
  replaceAll?: boolean | undefined;
}

interface Editing {
  signal?: AbortSignal;
  /** The encoding is not known, so the text has one character for each byte. */
  isRaw?: boolean;
  /** Told of an edit that was applied, but may not be what was meant. */
  onDoubt?: (doubt: string) => void;
}

export const MAX_EDIT_BYTES: number = 64 * 1024 * 1024;
/** Enough to tell the caller where an ambiguous text is. */
const MAX_AMBIGUOUS = 10;
/** Pieces are joined in batches, since millions of them would outweigh the text itself. */
const BATCH_PIECES = 4096;

/** Applies edits in order, all or none. Text outside the matches stays, line ends included. */
export async function applyEdits(
  original: string,
  edits: Edit[],
  editing: Editing = {},
): Promise<string> {
  const { signal } = editing;
  const pacer = new Pacer(signal);
  let text = original;
  for (const [index, edit] of edits.entries()) {
    if (pacer.isDue) await pacer.pause();
    try {
      text = await applyEdit(text, edit, editing, pacer);
    } catch (error) {
      if (!(error instanceof ToolError) || signal?.aborted) throw error;
      const which = edits.length > 1 ? `Edit ${index + 1} of ${edits.length}: ` : '';
      throw new ToolError(`${which}${error.message} The file is unchanged.`, { hint: error.hint });
    }
  }
  return text;
}

async function applyEdit(
  text: string,
  edit: Edit,
  { isRaw, onDoubt }: Editing,
  pacer: Pacer,
): Promise<string> {
  const { newText, replaceAll = false } = edit;
  const oldText = toLf(edit.oldText);
  if (oldText === '') {
    throw new ToolError('oldText is empty, so it would match on every line.', {
      hint: 'Quote the text next to the place, or use append_file or write_file.',
    });
  }
  if (isRaw) assertAscii([oldText, newText]);
  // A model cannot see which line ends a file has, so matching ignores the difference.
  const plain = toLf(text);
  const matches = matchesOf(plain, { oldText, newText, replaceAll, onDoubt });
  const assertWhole = isRaw ? wholeCharacterCheck(plain) : undefined;
  const inText = positionMapper(text);
  const fitted = lineEndFitter(text);

  let result = '';
  let pieces: string[] = [];
  let length = 0;
  let copied = 0;
  for (const match of replaceAll ? matches : atMostOne(matches, plain)) {
    assertWhole?.(match.start, match.end);
    const start = inText(match.start);
    const piece = text.slice(copied, start) + fitted(start, match.replacement());
    copied = inText(match.end);
    length += piece.length;
    if (length > 2 * MAX_EDIT_BYTES) throw new ToolError('The result would be too large.');
    if (pieces.push(piece) < BATCH_PIECES) continue;
    result += pieces.join('');
    pieces = [];
    if (pacer.isDue) await pacer.pause();
  }
  if (copied === 0) {
    const hint = await closestText(plain, oldText, pacer);
    throw new ToolError('oldText was not found.', { hint });
  }
  return result + pieces.join('') + text.slice(copied);
}

function atMostOne(matches: Iterable<Match>, text: string): Match[] {
  const first: Match[] = [];
  for (const match of matches) if (first.push(match) > MAX_AMBIGUOUS) break;
  if (first.length <= 1) return first;
  const lineAt = lineMapper(text);
  const lines = first.slice(0, MAX_AMBIGUOUS).map(({ start }) => lineAt(start) + 1);
  const times = first.length > lines.length ? `over ${lines.length}` : lines.length;
  throw new ToolError(`oldText occurs ${times} times, on lines ${lines.join(', ')}.`, {
    hint: 'Add the text around it to make it unique, or set replaceAll.',
  });
}
