/** One change without context. Each line keeps its line end. */
export interface Hunk {
  /** The number of the first removed line in the staged version, or of the line after an insertion. */
  oldStart: number;
  newStart: number;
  removed: string[];
  added: string[];
}

/** The hunks of one file's patch, made with no context lines. */
export function parseHunks(patch: string): Hunk[] {
  return patch
    .split(/(?<=\n)(?=@@ )/)
    .slice(1)
    .map((text) => {
      const [header = '', ...lines] = text.split(/(?<=\n)/);
      const side = (sign: string): string[] =>
        lines.flatMap((line, at) =>
          line[0] === sign ? line.slice(1, lines[at + 1]?.[0] === '\\' ? -1 : undefined) : [],
        );
      const [removed, added] = [side('-'), side('+')];
      const [, oldLine, newLine] = /-(\d+)\S* \+(\d+)/.exec(header) ?? [];
      // For an empty side, git gives the line before.
      const oldStart = Number(oldLine) + (removed.length > 0 ? 0 : 1);
      return { oldStart, newStart: Number(newLine) + (added.length > 0 ? 0 : 1), removed, added };
    })
    .map(withoutAddedLineEnd);
}

/** Appending to a file with no final newline shows as a change to its last line, which it is not. */
function withoutAddedLineEnd(hunk: Hunk): Hunk {
  const { oldStart, newStart, removed, added } = hunk;
  const isAppended =
    removed.length === 1 && added.length > 1 && added[0]?.replace(/\r?\n$/, '') === removed[0];
  return isAppended
    ? { oldStart: oldStart + 1, newStart: newStart + 1, removed: [], added: added.slice(1) }
    : hunk;
}
