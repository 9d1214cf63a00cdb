// A key in base64 has + and / in it, and so is no single word.
import type { Span } from './spans.ts';

const RUN = /(?<![\w+/.%\\])(?:[A-Za-z\d+]|\\?\/){32,200}={0,2}(?![\w+/])/g;
const CHANGE = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;
/** Of random signs, about 0.4 are followed by one of another kind. In names and paths, under 0.2 are. */
const LEAST_CHANGES = { padded: 0.12, bare: 0.22 };
const PATH = /^\/|(^|\/)[a-z]{4,}(\/|$)/;

export function findBase64(text: string): Span[] {
  return [...text.matchAll(RUN)].flatMap(({ 0: spelt, index: start }) => {
    if (!/[+/=]/.test(spelt)) return [];
    const value = spelt.replaceAll('\\', '');
    const isPadded = value.endsWith('=') && value.length % 4 === 0;
    const isPath = !isPadded && !value.includes('+') && PATH.test(value);
    if (!/[a-z]/.test(value) || !/[A-Z]/.test(value) || isPath) return [];
    const share = (value.match(CHANGE)?.length ?? 0) / value.length;
    return share >= LEAST_CHANGES[isPadded ? 'padded' : 'bare']
      ? { start, end: start + spelt.length, value }
      : [];
  });
}
