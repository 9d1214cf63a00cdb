// CSV that any program reads, and in which quotes also carry the types: a text is quoted if it
// could pass for NULL, a number or a blob. One name in needless quotes tells the importer so.
import { plural } from '@toolyard/kit';
import type { Value } from '../sql/values.ts';
import type { WriteFormat } from './format.ts';

export const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/;
export const BLOB = /^\\x[\da-f]*$/;
/** Spreadsheets skip leading blanks, and some take the full-width signs too. Earlier guards are guarded again. */
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Semicolons and tabs separate cells in some locales. */
export const BREAKS_A_CELL = /[",;\t\r\n]|^\s|\s$|^$/;
/** Matches most texts that need no care, in one quick test. */
const ORDINARY = /^(?:[a-zA-Z]|\d+-)[^",;\t\r\n]*[^",;\s]$/;

export function needsQuotes(text: string): boolean {
  return BREAKS_A_CELL.test(text) || NUMBER.test(text) || BLOB.test(text);
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const guarded = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function unguarded(text: string): string {
  return text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
}

/** Which name gets the needless quotes, or -1 if all need theirs. */
export function markedName(names: string[]): number {
  return names.findIndex((name) => !BREAKS_A_CELL.test(guarded(name)));
}

export function headerLine(names: string[], delimiter: string): string {
  const marked = markedName(names);
  const cells = names
    .map(guarded)
    .map((text, at) => (at === marked || BREAKS_A_CELL.test(text) ? quoted(text) : text));
  return `${cells.join(delimiter)}\r\n`;
}

export function delimited(delimiter: string): WriteFormat {
  return ({ names, rows }, write) => {
    let guards = names.filter((name) => FORMULA.test(name)).length;
    const cell = (value: Value): string => {
      if (typeof value === 'string') {
        if (ORDINARY.test(value)) return value;
        const text = guarded(value);
        if (text !== value) guards++;
        return needsQuotes(text) ? quoted(text) : text;
      }
      // A number prints more quickly than a bigint.
      if (typeof value === 'bigint')
        return `${Number.isSafeInteger(Number(value)) ? Number(value) : value}`;
      if (typeof value === 'number') return spellReal(value);
      return value === null ? '' : `\\x${value.toString('hex')}`;
    };
    write(headerLine(names, delimiter));
    for (const values of rows) {
      let line = cell(values[0] as Value);
      for (let at = 1; at < values.length; at++) line += delimiter + cell(values[at] as Value);
      write(`${line}\r\n`);
    }
    const remark = `${plural(guards, 'text')} got a leading ' so as not to run as a formula. An import takes it off again, and JSON needs none.`;
    const unmarked =
      'An import of this file will have to guess its types. To spare it that, give a column a plain name with AS.';
    return [...(guards > 0 ? [remark] : []), ...(markedName(names) < 0 ? [unmarked] : [])];
  };
}

function spellReal(value: number): string {
  // SQLite's own way to write infinity.
  if (!Number.isFinite(value)) return value > 0 ? '9e999' : '-9e999';
  return Number.isInteger(value) && Math.abs(value) < 1e21 ? `${value}.0` : `${value}`;
}
