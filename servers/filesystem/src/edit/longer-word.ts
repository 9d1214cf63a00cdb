import { lineMapper } from './line-ends.ts';

/** Only scripts with letter case, since most others put no spaces between words. */
const WITHIN_WORD = /(?<=[\p{LC}\d_])[\p{LC}\d_]/uy;
const SHOWN_AROUND = 20;

/** `x = 1` also matches in `max = 10`. The check tells `onDoubt` of the first match like that. */
export function longerWordCheck(
  text: string,
  onDoubt?: (doubt: string) => void,
): (start: number, end: number) => void {
  let hasDoubted = false;
  const isWithinWord = (position: number): boolean => {
    WITHIN_WORD.lastIndex = position;
    return WITHIN_WORD.test(text);
  };
  return (start, end) => {
    if (hasDoubted) return;
    const split = [start, end].find(isWithinWord);
    if (split === undefined) return;
    hasDoubted = true;
    const before = /[\p{LC}\d_]*$/u.exec(text.slice(Math.max(0, split - SHOWN_AROUND), split));
    const after = /^[\p{LC}\d_]*/u.exec(text.slice(split, split + SHOWN_AROUND));
    onDoubt?.(
      `Check line ${lineMapper(text)(split) + 1}: oldText matched only a part of "${before?.[0]}${after?.[0]}".`,
    );
  };
}
