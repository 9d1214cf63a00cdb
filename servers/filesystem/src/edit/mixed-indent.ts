import { lineMapper } from './line-ends.ts';

/** One space may only align a comment's stars. */
const STARTS = { tabs: /\n\t/, spaces: /\n {2,}\S/ };

/**
 * An exact match takes `newText` as it is. The check tells `onDoubt`, once, if that brings spaces
 * into a file that is indented with tabs alone, or the reverse.
 */
export function mixedIndentCheck(
  text: string,
  newText: string,
  onDoubt?: (doubt: string) => void,
): (start: number) => void {
  const kinds = ['tabs', 'spaces'] as const;
  let foreign = kinds.find((kind) => STARTS[kind].test(newText) && !STARTS[kind].test(text));
  const own = foreign && kinds.find((kind) => STARTS[kind].test(text));
  return (start) => {
    if (!foreign || !own) return;
    onDoubt?.(
      `Check the indentation after line ${lineMapper(text)(start) + 1}: the file indents with ${own}, and newText has ${foreign}, which are written as given.`,
    );
    foreign = undefined;
  };
}
