/** `indexOf` is quick up to this length. Beyond it, a repetitive text takes quadratic time. */
const MAX_NATIVE_LENGTH = 64;

/** Where `part` occurs in `text`, in rising order. Two positions are at least `step` apart. */
export function* occurrences(text: string, part: string, step: number): Generator<number> {
  if (part.length <= MAX_NATIVE_LENGTH) {
    for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + step)) yield at;
    return;
  }
  // Knuth-Morris-Pratt, which never reads a character of the text twice.
  const fallbacks = new Int32Array(part.length);
  const advance = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && part.charCodeAt(length) !== code) length = fallbacks[length - 1] as number;
    return part.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let at = 1; at < part.length; at++) {
    fallbacks[at] = advance(fallbacks[at - 1] as number, part.charCodeAt(at));
  }

  const head = part.slice(0, MAX_NATIVE_LENGTH);
  let earliest = 0;
  for (let at = 0, matched = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(head, at);
    if (at === -1) return;
    matched = advance(matched, text.charCodeAt(at));
    const start = at + 1 - part.length;
    if (matched < part.length || start < earliest) continue;
    yield start;
    earliest = start + step;
  }
}
