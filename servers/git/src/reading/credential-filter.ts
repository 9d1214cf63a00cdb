import { unquotePath } from '../git/output.ts';

export const FILE_START = /^diff --(git|cc|combined) /;
const NAMING_LINE =
  /^(?:(?:rename|copy) (?:from|to) |--- a\/|\+\+\+ b\/)(.*?)\t?$|^(?:(?:rename|copy) (?:from|to)|---|\+\+\+) (".*")/s;
const HIDDEN =
  '[Content not shown: a well-known place for credentials. The server flag --allow-credentials opens these.]';

/** Passes on the lines of a patch, with a notice in place of each credential file's content. */
export function withoutShutFiles(
  isShut: (path: string) => boolean,
  take: (line: string) => boolean,
): (line: string) => boolean {
  let state: 'header' | 'shown' | 'hidden' = 'shown';
  let isFileShut = false;
  return (line) => {
    if (FILE_START.test(line)) {
      state = 'header';
      isFileShut = false;
    } else if (state === 'hidden') {
      // No line of a hunk starts with a letter, so this is the next commit.
      if (!line.startsWith('commit ')) return true;
      state = 'shown';
    } else if (state === 'header') {
      // The "---" and "+++" lines come before any content, and name one path each.
      const [, plain, quoted] = NAMING_LINE.exec(line) ?? [];
      const path = quoted ? unquotePath(quoted).slice(/^[-+]/.test(line) ? 'a/'.length : 0) : plain;
      isFileShut ||= path !== undefined && isShut(path);
      if (line.startsWith('@@')) {
        state = isFileShut ? 'hidden' : 'shown';
        if (isFileShut) return take(HIDDEN);
      }
    }
    return take(line);
  };
}
