export function toLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/**
 * Gives an addition the line ends that `text` has at a position: the next, or else the last.
 * Positions must be given in rising order.
 */
export function lineEndFitter(text: string): (position: number, addition: string) => string {
  let nearest = text.indexOf('\n');
  let isLast = false;
  return (position, addition) => {
    if (nearest === -1 || !addition.includes('\n')) return addition;
    if (nearest < position && !isLast) {
      const next = text.indexOf('\n', position);
      isLast = next === -1;
      nearest = isLast ? text.lastIndexOf('\n') : next;
    }
    return text[nearest - 1] === '\r' ? toLf(addition).replaceAll('\n', '\r\n') : toLf(addition);
  };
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
