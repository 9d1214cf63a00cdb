import { clip } from '@toolyard/kit';
import type { Value } from '../sql/values.ts';
import { SPELLINGS, type Spelling } from './csv-spellings.ts';

/** A cell with digits in it, of the kind that someone would want to sum or sort. */
const LIKE_A_FIGURE = /^[(\-−\p{Sc} ]*\p{Nd}[\p{Nd}.,/'’\s-]*(%|\p{Sc}|\)| ?\p{L}{1,3})?$/u;
/** How spreadsheets and people say that a figure is missing. */
const NO_VALUE = /^(#?n\/?a|n\.a\.|null|none|nan|[-–—?])$/i;
const FIGURES_SAMPLED = 1000;

/** Learns from all of a column's cells how they are written. What is in doubt stays text. */
export class ColumnType {
  readonly #delimiter: string;
  /** The spellings that fit every cell so far. */
  #fitting = SPELLINGS;
  #cells = 0;
  #figures = 0;
  /** The first cell that the spellings read differently, one that is not in plain form, and one that none fits. */
  #disputed: string | undefined;
  #rewritten: string | undefined;
  #misfit: string | undefined;
  #hasFraction = new Set<Spelling>();
  #noValue: string | undefined;
  /** By the spelling's place in `SPELLINGS`. */
  readonly #sums = SPELLINGS.map(() => 0);

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  get name(): 'INTEGER' | 'REAL' | 'TEXT' {
    const spelling = this.#spelling;
    if (spelling?.kind !== 'number') return 'TEXT';
    return this.#hasFraction.has(spelling) ? 'REAL' : 'INTEGER';
  }

  /** What was rewritten, or why a column of figures will not sum or sort. */
  get remark(): string | undefined {
    const spelling = this.#spelling;
    const example = (text = ''): string => JSON.stringify(clip(text, 30));
    if (spelling) {
      const changed = [this.#rewritten, this.#disputed].find(
        (text) => text && spelling.read(text) !== text,
      );
      const remarks = [
        changed && `values such as ${example(changed)} were stored as ${spelling.read(changed)}`,
        this.#noValue && `${example(this.#noValue)} was stored as NULL`,
      ];
      return remarks.filter(Boolean).join(', and ') || undefined;
    }
    if (this.#fitting.length > 0 && this.#cells > 0) {
      return `values such as ${example(this.#disputed ?? this.#rewritten)} can be read two ways, and stay text; convert them before summing or sorting`;
    }
    const isCode = /^\+?\d+$/.test(this.#misfit ?? '');
    if (isCode || this.#figures * 2 <= Math.min(this.#cells, FIGURES_SAMPLED)) return undefined;
    return `the figures stay text because of ${example(this.#misfit)}; convert them before summing or sorting`;
  }

  get #spelling(): Spelling | undefined {
    const [first, second] = this.#fitting;
    if (!first || this.#cells === 0) return undefined;
    // 1.234 and nothing else: a decimal, unless semicolons hint at a country where it is a thousand.
    if (second && this.#disputed) {
      return first.kind === 'number' && !this.#rewritten && this.#delimiter !== ';'
        ? first
        : undefined;
    }
    // With no fraction anywhere, 192.168.100.200 or 555 123 456 may be no number at all.
    const isGroupedOnly =
      first.kind === 'number' &&
      !this.#hasFraction.has(first) &&
      /\d\D\d/.test(this.#rewritten ?? this.#disputed ?? '');
    return isGroupedOnly ? undefined : first;
  }

  see(cell: string): void {
    if (this.#misfit !== undefined && this.#cells >= FIGURES_SAMPLED) return;
    const text = cell.trim();
    if (text === '') return;
    if (text.length < 5 && NO_VALUE.test(text)) {
      this.#noValue ??= text;
      return;
    }
    if (++this.#cells <= FIGURES_SAMPLED && LIKE_A_FIGURE.test(text)) this.#figures++;

    let agreed: string | undefined;
    for (const spelling of this.#fitting) {
      const plain = spelling.read(text);
      if (plain === undefined) {
        this.#fitting = this.#fitting.filter((other) => other !== spelling);
        continue;
      }
      if (plain.includes('.')) this.#hasFraction.add(spelling);
      if (spelling.kind === 'number')
        (this.#sums[SPELLINGS.indexOf(spelling)] as number) += Number(plain);
      if (agreed === undefined && plain !== text) this.#rewritten ??= text;
      if (agreed !== undefined && plain !== agreed) this.#disputed ??= text;
      agreed ??= plain;
    }
    if (agreed === undefined) this.#misfit ??= text;
  }

  /** Whether a cell holds the sum of those seen, to its last digit. */
  isSum(cell: string): boolean {
    const spelling = this.#spelling;
    const plain =
      spelling?.kind === 'number' && this.#cells > 1 ? spelling.read(cell.trim()) : undefined;
    if (!spelling || !Number(plain)) return false;
    return (
      Math.abs(Number(plain) - (this.#sums[SPELLINGS.indexOf(spelling)] as number)) <
      0.5 * 10 ** -(plain?.split('.')[1]?.length ?? 0)
    );
  }

  /** An empty cell is NULL, and among figures so is one that says that it has none. */
  converter(): (cell: string) => Value {
    const spelling = this.#spelling;
    if (!spelling) return (cell) => cell || null;
    const isPlain = this.#rewritten === undefined && this.#disputed === undefined;
    return (cell) => {
      const text = cell.trim();
      if (text === '' || (this.#noValue && NO_VALUE.test(text))) return null;
      const plain = isPlain ? text : (spelling.read(text) ?? text);
      // The column's type turns a whole number into an INTEGER.
      return spelling.kind === 'number' ? Number(plain) : plain;
    };
  }
}
