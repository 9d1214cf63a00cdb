import { textOf } from '../cells.ts';
import type { Cell } from '../source.ts';
import { FigureSample } from './figures.ts';
import { toleranceOf } from './numbers.ts';
import { isFigure, NumberReading, type Reading } from './readings.ts';
import { TimeForms } from './time-forms.ts';

/** How spreadsheets and people say that a figure is missing. */
const NO_VALUE =
  /^(#?n\/?a|n\.a\.|null|none|nan|\\N|#[a-z/0]+[!?]|\?|\p{Sc}?\s*[-–—]\s*\p{Sc}?)$/iu;
const MAX_MARKER_LENGTH = 10;

/** Whether a cell, whose trimmed text is given, stands for a figure that is missing. */
export function isMissing(cell: Cell, text: string): boolean {
  if (typeof cell === 'object' && cell !== null && 'kind' in cell && cell.kind === 'error')
    return true;
  const first = text.charAt(0);
  const isDigit = first >= '0' && first <= '9';
  return !isDigit && text.length <= MAX_MARKER_LENGTH && NO_VALUE.test(text);
}

export interface SurveyOptions {
  readings: Reading[];
  /** Whether even what the file marks as text is to be read. */
  readsText: boolean;
  isExact: boolean;
}

/** What all of a column's cells have in common. */
export class Survey {
  readonly options: SurveyOptions;
  /** The readings that fit every text so far. */
  fitting: Reading[];
  /** The first text that they read differently, and the first that none fits. */
  disputed: string | undefined;
  misfit: { text: string; row: number; isFirst: boolean } | undefined;
  /** How many texts the readings were for. */
  texts = 0;
  readonly markers = new Set<string>();
  /** The kinds of cell that needed no reading, each with an example. */
  readonly typed: Partial<
    Record<'integer' | 'bigint' | 'real' | 'boolean' | 'blob' | 'text' | 'date', string>
  > = {};
  /** The numbers among those. */
  readonly numbers = new NumberReading('.');
  readonly figures = new FigureSample();
  readonly times = new TimeForms();

  constructor(options: SurveyOptions) {
    this.options = options;
    this.fitting = options.readings;
  }

  /** Whether any cell is more than a marker. */
  get hasValues(): boolean {
    return this.texts > 0 || Object.keys(this.typed).length > 0;
  }

  get isEmpty(): boolean {
    return !this.hasValues && this.markers.size === 0;
  }

  /** The text of a cell that the readings are for. */
  unread(cell: Cell): string | undefined {
    const { readsText, isExact, readings } = this.options;
    if (typeof cell === 'string') return isExact && !readsText ? undefined : cell.trim();
    if (typeof cell === 'number') return readings[0]?.readsNumbers ? `${cell}` : undefined;
    if (typeof cell !== 'object' || cell === null || Buffer.isBuffer(cell) || cell.kind === 'real')
      return undefined;
    const text = cell.text.trim();
    const holdsNothing = !isExact && (text === '' || isMissing(cell, text));
    return readsText || holdsNothing ? text : undefined;
  }

  see(cell: Cell, row: number): void {
    if (cell === null) return;
    if (this.misfit && typeof cell === 'string' && !this.figures.wants(cell)) {
      if (isMissing(cell, cell)) this.markers.add(cell);
      return;
    }
    const text = this.unread(cell);
    if (text === undefined) this.#seeTyped(cell);
    else if (isMissing(cell, text)) this.markers.add(text);
    else if (text !== '') this.#seeText(text, row);
  }

  /**
   * Whether a cell holds the sum of the others, to its last digit. `isSeen` says that it is itself
   * among those seen. A cell with no figure, or a sum of zero, proves nothing either way.
   */
  isSum(cell: Cell, isSeen: boolean): boolean | undefined {
    if (!isFigure(textOf(cell))) return undefined;
    for (const reading of this.fitting) {
      if (!(reading instanceof NumberReading)) continue;
      const value = this.numberIn(cell, reading);
      const others = reading.sum + this.numbers.sum - (isSeen ? value : 0);
      if (Math.abs(value - others) < toleranceOf(value)) return value === 0 ? undefined : true;
    }
    return false;
  }

  /** A cell's number by one of the readings, which learns nothing from it. NaN if it has none. */
  numberIn(cell: Cell, { mark }: NumberReading): number {
    const text = this.unread(cell);
    if (text !== undefined) return new NumberReading(mark).see(text) ?? Number.NaN;
    return cell === null ? Number.NaN : Number(textOf(cell));
  }

  #seeText(text: string, row: number): void {
    this.texts++;
    this.figures.add(text);
    let agreed: number | string | undefined;
    for (const reading of this.fitting) {
      const value = reading.see(text);
      if (value === undefined) this.fitting = this.fitting.filter((other) => other !== reading);
      else if (agreed === undefined) agreed = value;
      else if (value !== agreed) this.disputed ??= text;
    }
    if (agreed === undefined) this.misfit ??= { text, row, isFirst: this.texts === 1 };
    if (typeof agreed !== 'number') this.times.see(agreed ?? text);
  }

  #seeTyped(cell: Exclude<Cell, null>): void {
    const { typed } = this;
    if (typeof cell === 'number' || typeof cell === 'bigint') {
      if (Number.isSafeInteger(Number(cell))) typed.integer ??= `${cell}`;
      else typed[typeof cell === 'bigint' ? 'bigint' : 'real'] ??= `${cell}`;
      this.numbers.add(Number(cell));
    } else if (typeof cell === 'boolean') typed.boolean ??= `${cell}`;
    else if (Buffer.isBuffer(cell)) typed.blob = '';
    else if (typeof cell !== 'string' && cell.kind === 'real') typed.real ??= textOf(cell);
    else if (typeof cell !== 'string' && cell.kind !== 'text') {
      typed.date ??= cell.text;
      this.times.see(cell.text);
    } else {
      const text = textOf(cell);
      typed.text ||= text;
      this.times.see(text);
      if (text !== '') this.figures.add(text);
    }
  }
}
