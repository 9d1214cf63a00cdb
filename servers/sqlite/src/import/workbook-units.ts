// A sheet keeps a number's unit in its format, which a table has no place for.
import { addressOf, type Cell, columnName } from '@toolyard/documents/workbook';

const MAX_UNITS = 5;
/** Zero is the same in any unit, and a year may head the column. */
const NEUTRAL = /^(0|(19|20)\d\d)$/;
/** A percent sign that is only a label: the number is 50, not 0.5, for 50%. */
const PERCENT_LABEL = '"%"';
/** The most that showing a number without decimals can change it by. */
const ROUNDING = 0.51;

function unitOfPattern(pattern: string): string {
  const [positive = ''] = pattern.split(';');
  if (positive.replace(/"[^"]*"|[\\_]./g, '').includes('%')) return '%';
  const literals = positive.matchAll(
    /\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|"([^"]*)"|\\(.)|(\p{Sc})/gu,
  );
  const unit = unitOfText([...literals].map(([, ...parts]) => parts.join('')).join(''));
  return unit === '%' ? PERCENT_LABEL : unit;
}

/** With no pattern, only the shown figure tells whether a percentage is stored as its fraction. */
function unitOfShown(shown: string, value: number): string {
  const unit = unitOfText(shown);
  if (unit !== '%') return unit;
  if (value === 0) return '';
  const isFraction = [
    shown.replace(/[^\d.E+-]/g, ''),
    shown.replace(/[^\d,E+-]/g, '').replace(',', '.'),
  ].some((figure) => Math.abs(Math.abs(Number(figure)) - Math.abs(value) * 100) < ROUNDING);
  return isFraction ? unit : PERCENT_LABEL;
}

const unitOfText = (text: string): string => text.replace(/\dE[+-]?\d+|[\d\s.,'’()/+−–-]/g, '');

export class SheetUnits {
  /** By column, the first row in each unit. Plain numbers have the unit ''. */
  readonly #columns: Map<string, number>[] = [];
  readonly #ofPattern = new Map<string, string>();

  add({ pattern, shown, value }: Cell, row: number, column: number): void {
    const unit = pattern
      ? (this.#ofPattern.get(pattern) ?? this.#learn(pattern))
      : shown
        ? unitOfShown(shown, Number(value))
        : '';
    this.#columns[column] ??= new Map();
    const units = this.#columns[column];
    if (units.has(unit) || units.size >= MAX_UNITS) return;
    if (unit !== '' || !NEUTRAL.test(`${value}`)) units.set(unit, row);
  }

  /** By column, whether it has a percentage that is stored as a fraction. */
  get percentages(): boolean[] {
    return this.#columns.map((units) => units.has('%'));
  }

  /** By column, whether it has a number that is labelled as a percentage. */
  get percentLabels(): boolean[] {
    return this.#columns.map((units) => units.has(PERCENT_LABEL));
  }

  /** Such as `B ($ in B2, € in B3)`. A plain number among amounts is taken to be one of them. */
  get mixtures(): string[] {
    return this.#columns.flatMap((units, column) => {
      const rivals = [...units].filter(([unit]) => unit !== '' || units.has('%'));
      const places = rivals.map(([unit, row]) => `${unit || 'none'} in ${addressOf(row, column)}`);
      return rivals.length > 1 ? [`${columnName(column)} (${places.join(', ')})`] : [];
    });
  }

  #learn(pattern: string): string {
    const unit = unitOfPattern(pattern);
    this.#ofPattern.set(pattern, unit);
    return unit;
  }
}
