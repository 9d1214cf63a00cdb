// CSV that any program reads, and in which quotes also carry the types: a text is quoted if it
// could pass for NULL, a number or a blob. One name in needless quotes tells the importer so.
import { FORMULA_START } from '@toolyard/documents/formula-start';
import { plural } from '@toolyard/kit';
import type { WriteFormat } from './format.ts';
import { Output } from './output.ts';

export const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/;
export const BLOB = /^\\x[\da-f]*$/;
/** A text that already has a leading ' gets another, so that an import can take exactly one off. */
const FORMULA = new RegExp(FORMULA_START.source.replace('^', "^'*"));
/** Semicolons and tabs separate cells in some locales. */
export const BREAKS_A_CELL = /[",;\t\r\n]|^\s|\s$|^$/;
/** Matches most texts that need no care, in one quick test. */
const ORDINARY = /^(?:[a-zA-Z]|\d+-)[^",;\t\r\n]*[^",;\s]$/;
const CR = 13;
const LF = 10;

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
  return ({ names, forEach }, write) => {
    let guards = names.filter((name) => FORMULA.test(name)).length;
    const spell = (value: string): string => {
      const text = guarded(value);
      if (text !== value) guards++;
      return needsQuotes(text) ? quoted(text) : text;
    };
    const separator = delimiter.charCodeAt(0);
    const output = new Output(write);
    output.text(headerLine(names, delimiter));
    forEach((values) => {
      for (let at = 0; at < values.length; at++) {
        const value = values[at];
        if (at > 0) output.byte(separator);
        if (typeof value === 'string') output.text(ORDINARY.test(value) ? value : spell(value));
        else if (typeof value === 'bigint') output.integer(value);
        else if (typeof value === 'number') output.real(value);
        else if (value) output.text(`\\x${value.toString('hex')}`);
      }
      output.byte(CR);
      output.byte(LF);
    });
    output.flush();
    const remark = `${plural(guards, 'text')} got a leading ' so as not to run as a formula. An import takes it off again, and JSON needs none.`;
    const unmarked =
      'An import of this file will have to guess its types. To spare it that, give a column a plain name with AS.';
    return [...(guards > 0 ? [remark] : []), ...(markedName(names) < 0 ? [unmarked] : [])];
  };
}
