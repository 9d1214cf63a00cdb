import { damaged } from '../../errors.ts';
import type { Cell } from '../model.ts';
import { GENERAL, type NumberFormat } from '../number-format.ts';
import { type Epoch, isoCell, numberCell, parseNumber } from '../numbers.ts';
import { unescapeText } from './strings.ts';

/** What the whole workbook says about its cells. */
export interface CellContext {
  strings: string[];
  formats: NumberFormat[];
  /** By style, whether its font is struck out. */
  struck: boolean[];
  epoch: Epoch;
  /** The file asks to be calculated when it is opened, as those that programs write do. */
  awaitsCalculation: boolean;
}

/** The parts of a `<c>` element. */
export interface StoredCell {
  style: string | undefined;
  type: string | undefined;
  formula: string | undefined;
  value: string | undefined;
  inlineText: string | undefined;
}

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

function lacksResult({ type, value, inlineText }: StoredCell, context: CellContext): boolean {
  if (value === undefined) return inlineText === undefined;
  // XlsxWriter and its relatives store 0 for every formula.
  return value === '' ? type !== 'str' : value === '0' && !type && context.awaitsCalculation;
}

export function cellOf(stored: StoredCell, context: CellContext): Cell | undefined {
  const { style, type, formula, value, inlineText } = stored;
  if (formula !== undefined && lacksResult(stored, context)) {
    return { kind: 'uncalculated', value: formula };
  }
  const format = context.formats[style ? Number(style) : 0] ?? GENERAL;
  const { pattern } = format;
  if (inlineText !== undefined) return { kind: 'text', value: inlineText, pattern };
  if (!value) return undefined;
  if (type === 'str' || type === 'inlineStr') return { kind: 'text', value: unescapeText(value) };
  const text = value.trim();
  if (!text) return undefined;
  switch (type) {
    case 's': {
      const shared = context.strings[Number(text)];
      if (shared === undefined) throw damaged(`a cell refers to text ${text}, which is missing`);
      return { kind: 'text', value: shared, pattern };
    }
    case 'b':
      return { kind: 'boolean', value: isTrue(text.toLowerCase()) };
    case 'e':
      return { kind: 'error', value: text };
    case 'd':
      return isoCell(text, format);
    default: {
      const number = parseNumber(text);
      if (number === undefined) return { kind: 'text', value };
      return numberCell(number, format, context.epoch);
    }
  }
}
