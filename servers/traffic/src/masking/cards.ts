// A card's number often has no other name than `number`, so its check digit must tell.
import type { Span } from './spans.ts';

const UNDER_NUMBER = /\bnumber(\\*"|)[:=] ?(\\*"|)([2-6](?:[ +-]?\d){13,18})(?![\w.-])/dg;

export function findCardNumbers(text: string): Span[] {
  return [...text.matchAll(UNDER_NUMBER)].flatMap(
    ({ 1: nameQuote = '', 2: valueQuote, 3: spelt = '', indices }) => {
      const [start, end] = indices?.[3] ?? [0, 0];
      const quote = valueQuote ? '' : nameQuote;
      return passesLuhn(spelt) ? { start, end, value: spelt.replaceAll('+', ' '), quote } : [];
    },
  );
}

function passesLuhn(spelt: string): boolean {
  const digits = [...spelt.replace(/\D/g, '')].reverse().map(Number);
  const sum = digits.reduce(
    (sum, digit, at) => sum + (at % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)),
    0,
  );
  return sum % 10 === 0;
}
