export function toLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** Gives `addition` the line ends that `text` has at a position: the next, or else the last. */
export function withLineEndsOf(text: string, position: number, addition: string): string {
  if (!addition.includes('\n')) return addition;
  const next = text.indexOf('\n', position);
  const nearest = next === -1 ? text.lastIndexOf('\n') : next;
  if (nearest === -1) return addition;
  return toLf(addition).replaceAll('\n', text[nearest - 1] === '\r' ? '\r\n' : '\n');
}

/** Maps positions in `toLf(text)` back to `text`. They must be asked for in rising order. */
export function positionMapper(text: string): (position: number) => number {
  let removed = 0;
  let next = text.indexOf('\r\n');
  return (position) => {
    while (next !== -1 && next - removed < position) {
      removed++;
      next = text.indexOf('\r\n', next + 2);
    }
    return position + removed;
  };
}

/** Maps positions to line numbers, counted from 0. They must be asked for in rising order. */
export function lineMapper(text: string): (position: number) => number {
  let line = 0;
  let next = text.indexOf('\n');
  return (position) => {
    while (next !== -1 && next < position) {
      line++;
      next = text.indexOf('\n', next + 1);
    }
    return line;
  };
}
