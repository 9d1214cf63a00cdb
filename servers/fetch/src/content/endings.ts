// Signs that a body lacks its end, although its transfer did not fail.
import type { Response } from '../net/trip.ts';
import { rootOf } from './kinds.ts';
import type { Syntax } from './syntax.ts';

/** HTML allows no page to leave out the end tags of these. */
const CONTAINERS = 'div|main|article|section|table|ul|ol|pre|script';
const [OPENING, CLOSING] = [`<(${CONTAINERS})[\\s>]`, `</(${CONTAINERS})\\s*>`].map(
  (pattern) => new RegExp(pattern, 'gi'),
) as [RegExp, RegExp];

/** What the transfer itself shows. */
export function remarkOnTransfer({ status, headers, isUnfinished }: Response): string | undefined {
  if (isUnfinished) return 'The compressed response stops early, so its end may be missing.';
  const range = headers['content-range'] ?? 'no stated range';
  const [, last, size] = /^bytes 0-(\d+)\/(\d+)$/.exec(range) ?? [];
  const isPart = status === 206 && Number(last) + 1 !== Number(size);
  return isPart ? `The site sent only a part (${range}).` : undefined;
}

export function stopsEarly(text: string, syntax: Syntax, { headers }: Response): boolean {
  // With none of these, the end of the body and a lost connection look alike.
  const isFramed =
    headers['content-length'] ?? headers['transfer-encoding'] ?? headers['content-encoding'];
  if (syntax === 'text') return !isFramed && text !== '' && !text.endsWith('\n');
  if (syntax === 'json') return hasOpenBrackets(text);
  if (syntax === 'xml') {
    const root = rootOf(text);
    return (
      root !== undefined &&
      !text.includes(`</${root}`) &&
      !/^[^<]*(<[?!][^<]*)*<[^<]*\/>\s*$/.test(text)
    );
  }
  if (/<\/(html|body)\s*>/i.test(text.slice(-1000))) return false;
  if (!/<(html|body)[\s>]/i.test(text) || /<\/(html|body)\s*>/i.test(text)) return false;
  const open = (text.match(OPENING)?.length ?? 0) - (text.match(CLOSING)?.length ?? 0);
  // A template may forget its outermost end tag, but does not stop inside a sentence.
  return !isFramed || open > (text.trimEnd().endsWith('>') ? 1 : 0);
}

function hasOpenBrackets(json: string): boolean {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const sign = json[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += Number(sign === '\\');
    else if (sign === '{' || sign === '[') depth++;
    else if (sign === '}' || sign === ']') depth--;
  }
  return depth > 0;
}
