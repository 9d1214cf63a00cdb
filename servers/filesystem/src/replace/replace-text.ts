import { ToolError } from '@toolyard/kit';
import { MAX_EDIT_BYTES } from '../edit/apply-edits.ts';
import type { EditableText } from '../edit/editable-text.ts';
import { lineEndFitter, positionMapper, toLf } from '../edit/line-ends.ts';
import { assertAscii, wholeCharacterCheck } from '../edit/unknown-encoding.ts';
import type { Pattern } from './pattern.ts';
import type { Template } from './template.ts';

export interface Replaced {
  text: string;
  count: number;
  /** Where the first change is. All before it is the same in the old text and the new. */
  firstAt: number;
  /** The names that a match was only a part of. */
  longerNames: Set<string>;
}

const MAX_NAME_LENGTH = 60;
/** Wider than a word, since `$user` and `user-id` are names of their own in many languages. */
const NAME_END = /[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_$]+)*-?$/u;
const NAME_START = /^-?[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_$]+)*/u;
const MAX_CHECKED_NAMES = 1000;

/** Replaces every match. Text outside the matches stays, line ends included. */
export function replaceText(
  { text, isRaw }: Pick<EditableText, 'text' | 'isRaw'>,
  pattern: Pattern,
  template: Template,
): Replaced {
  // A model cannot see which line ends a file has, so matching ignores the difference.
  const plain = toLf(text);
  const assertWhole = isRaw ? wholeCharacterCheck(plain) : undefined;
  const inText = positionMapper(text);
  const fitted = lineEndFitter(text);
  const replaced = { text: '', count: 0, firstAt: 0, longerNames: new Set<string>() };
  let copied = 0;
  for (const { start, match } of matchesIn(plain, pattern)) {
    const end = start + match[0].length;
    const replacement = template(match);
    if (replacement === match[0]) continue;
    assertWhole?.(start, end);
    if (isRaw) assertAscii([replacement]);
    const at = inText(start);
    if (replaced.count++ === 0) replaced.firstAt = at;
    replaced.text += text.slice(copied, at) + fitted(at, replacement);
    copied = inText(end);
    if (replaced.text.length > 2 * MAX_EDIT_BYTES)
      throw new ToolError('The result would be too large.');
    const name = replaced.count <= MAX_CHECKED_NAMES && longerName(plain, start, end);
    if (name) replaced.longerNames.add(name);
  }
  replaced.text += text.slice(copied);
  return replaced;
}

function* matchesIn(
  text: string,
  { regex, isLineByLine }: Pattern,
): Generator<{ start: number; match: RegExpExecArray }> {
  let offset = 0;
  for (const piece of isLineByLine ? text.split('\n') : [text]) {
    regex.lastIndex = 0;
    for (let match = regex.exec(piece); match; match = regex.exec(piece)) {
      const start = offset + match.index;
      // What follows the last line end is no line, so `^` must not add to it.
      if (start === text.length && (text === '' || text.endsWith('\n'))) return;
      yield { start, match };
      if (match[0] === '')
        regex.lastIndex += (piece.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    }
    offset += piece.length + 1;
  }
}

function longerName(text: string, start: number, end: number): string | undefined {
  const found = text.slice(start, end);
  if (found.length > MAX_NAME_LENGTH) return undefined;
  const [left, right] = [Math.max(0, start - MAX_NAME_LENGTH), end + MAX_NAME_LENGTH];
  const before = NAME_START.test(found) && NAME_END.exec(text.slice(left, start))?.[0];
  const after = NAME_END.test(found) && NAME_START.exec(text.slice(end, right))?.[0];
  return before || after ? `${before || ''}${found}${after || ''}` : undefined;
}
