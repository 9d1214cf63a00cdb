import type { Attributes } from '../../xml/parser.ts';
import type { Cell } from '../model.ts';
import type { Meaning } from '../number-format.ts';
import { isoCell, parseNumber } from '../numbers.ts';

const MAX_SPACES = 2 ** 15;

/** Gathers the text of a cell or a comment. */
export class Paragraphs {
  /** Undefined until there is a paragraph. */
  text: string | undefined;
  #depth = 0;

  open(name: string, attributes: Attributes): void {
    if (name === 'p' || name === 'h') {
      this.text = this.text === undefined ? '' : `${this.text}\n`;
      this.#depth++;
    } else if (name === 's') {
      this.add(' '.repeat(Math.min(countOf(attributes['text:c']), MAX_SPACES)));
    } else if (name === 'tab') this.add('\t');
    else if (name === 'line-break') this.add('\n');
  }

  add(text: string): void {
    if (this.#depth > 0) this.text += text;
  }

  close(name: string): void {
    if (name === 'p' || name === 'h') this.#depth--;
  }
}

/** An attribute that counts repeats or spans. */
export const countOf = (text: string | undefined): number =>
  text === undefined ? 1 : Math.max(Number.parseInt(text, 10) || 1, 1);

function numberOf(text: string, shown: string | undefined, meaning: Meaning): Cell {
  const value = parseNumber(text);
  if (value === undefined || !text) return { kind: 'text', value: shown ?? text };
  // Decimals or a unit in the text show that the number is an amount.
  const isCode =
    meaning === 'code' && shown && /\d$/.test(shown) && Number(shown.replace(/\D/g, '')) === value;
  return isCode ? { kind: 'code', value: shown } : { kind: 'number', value, shown };
}

export function cellOf(
  attributes: Attributes,
  shown: string | undefined,
  meaning: Meaning,
): Cell | undefined {
  if (attributes['calcext:value-type'] === 'error') return { kind: 'error', value: shown ?? '' };
  const type = attributes['office:value-type'];
  const number = attributes['office:value'];
  const time = attributes[type === 'date' ? 'office:date-value' : 'office:time-value'];
  const truth = attributes['office:boolean-value'];
  if (type === 'boolean' && truth) return { kind: 'boolean', value: /^(true|1)$/i.test(truth) };
  if ((type === 'date' || type === 'time') && time) {
    const { kind, value } = isoCell(time, { meaning });
    return { kind, value, shown } as Cell;
  }
  if (type !== 'string' && number !== undefined) return numberOf(number, shown, meaning);
  const text = attributes['office:string-value'] || shown;
  if (text) return { kind: 'text', value: text };
  const formula = attributes['table:formula'];
  if (formula === undefined || text !== undefined || type === 'string') return undefined;
  return { kind: 'uncalculated', value: formula.replace(/^(\w+:)?=/, '') };
}
