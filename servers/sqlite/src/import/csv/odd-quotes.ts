// Two ways of quoting that are not CSV's, and that programs write all the same.
import { shown } from '../cells.ts';
import type { Cell } from '../source.ts';

const EQUALS = 61;
const QUOTE = 34;
/** Keeps a spreadsheet from taking a code for a number. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Makes a cell of each text, and adds each kind of remark once. */
export function oddQuotesReader(remarks: string[]): (text: string, isQuoted: boolean) => Cell {
  let hasFormula = false;
  let hasBackslash = false;
  return (text, isQuoted) => {
    const first = text.charCodeAt(0);
    if (first === QUOTE && !isQuoted && !hasBackslash && text.includes('\\"')) {
      hasBackslash = true;
      remarks.push(
        `Cells such as ${shown(text)} escape quotes with a backslash. They were stored as written, with their outer quotes.`,
      );
    }
    const inner = first === EQUALS ? TEXT_FORMULA.exec(text)?.[1] : undefined;
    if (inner === undefined) return text;
    if (!hasFormula)
      remarks.push('Cells written as ="…" were read as the text between the quotes.');
    hasFormula = true;
    return inner === '' ? null : { kind: 'text', text: inner };
  };
}
