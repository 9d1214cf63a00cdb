import { ToolError } from '@toolyard/kit';
import { lineMapper } from './line-ends.ts';

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are about control bytes
/** ISO-2022 is all ASCII bytes, and announces its other character sets with escapes. */
const ISO_2022 = /\x1b\$[@-B(-+]|\x1b\(I/;
/** Each escape of ISO-2022, with the bytes that it gives another meaning. */
const SHIFTED =
  /\x1b\$[)*+].|\x1b(?:\$|\(I).*?(?:\x1b\([BJ]|$)|\x1b[NO]..|\x1b\([BJ]|\x0e[^\x0f\n]*\x0f?/gm;
/** No text of one byte for each ASCII letter has these, and UTF-16 does. */
const ODD_CONTROL = /[\0-\x06\x10-\x19\x1c-\x1f]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

const NOT_ASCII = /[^\0-\x7f]/u;
/** Shift-JIS, GBK, GB18030, Big5 and Korean use ASCII from here up as a character's later bytes. */
const LOWEST_TRAIL_BYTE = 0x30;
const HINT = 'Pass its encoding, such as windows-1252, shift_jis, gbk, big5 or utf-16le.';

export function isIso2022(text: string): boolean {
  return ISO_2022.test(text) && !NOT_ASCII.test(text);
}

/** In a file of unknown encoding, only ASCII has a meaning that we can be sure of. */
export function assertAscii(texts: string[]): void {
  const foreign = texts.map((text) => NOT_ASCII.exec(text)?.[0]).find(Boolean);
  if (!foreign) return;
  throw new ToolError(`The file is not UTF-8, so the bytes for "${foreign}" are not known.`, {
    hint: HINT,
  });
}

/** In UTF-16 even that does not hold: any byte may be half of a character. */
export function assertNotUtf16(bytes: string): void {
  if (bytes.length % 2 === 1 || (/[ \n]/.test(bytes) && !ODD_CONTROL.test(bytes))) return;
  throw new ToolError('The file is not UTF-8, and may be UTF-16, so an edit could damage it.', {
    hint: HINT,
  });
}

/**
 * For a text with one character for each byte, makes a check that a range holds ASCII characters,
 * and no parts of longer ones. Ranges must be given in rising order.
 */
export function wholeCharacterCheck(bytes: string): (start: number, end: number) => void {
  const runs = isIso2022(bytes) ? bytes.matchAll(SHIFTED) : undefined;
  let run = runs?.next().value;
  return (start, end) => {
    while (run && run.index + run[0].length <= start) run = runs?.next().value;
    const isShifted = run !== undefined && run.index < end;
    const mayBeTrailByte =
      bytes.charCodeAt(start - 1) > 0x7f && bytes.charCodeAt(start) >= LOWEST_TRAIL_BYTE;
    if (!isShifted && !mayBeTrailByte && !NOT_ASCII.test(bytes.slice(start, end))) return;
    throw new ToolError(
      `The file is not UTF-8, and the match on line ${lineMapper(bytes)(start) + 1} may be part of another character.`,
      { hint: isShifted ? 'It is ISO-2022. Quote more of the ASCII text around the place.' : HINT },
    );
  };
}
