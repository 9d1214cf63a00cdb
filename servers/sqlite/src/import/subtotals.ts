// Tells subtotals by their numbers, whatever their labels say: a pivot table's regions, a statement's "Revenue".
import { isFilled, shown, textOf } from './cells.ts';
import { NumberReading } from './columns/readings.ts';
import type { Survey } from './columns/survey.ts';
import type { Row } from './notes.ts';

const SAMPLE_ROWS = 500;
const SAMPLE_COLUMNS = 20;
const EXAMPLES = 5;
/** Sums are compared as whole numbers of ten-thousandths, which add up exactly. */
const SCALE = 10_000;
/** How often a table of plain data may be said to have subtotals. */
const MAX_CHANCE = 0.001;
/** Weaker evidence will do for groups that make up most of a table. */
const MAX_CHANCE_THROUGHOUT = 0.15;

interface Amount {
  row: Row;
  value: number;
}

/** Groups that follow one another, each ending in its sum. */
interface Chain {
  /** The place of its first amount. */
  start: number;
  /** Without the sums of equal amounts, which prove nothing. */
  sums: Row[];
  /** Roughly how likely it is by luck. */
  chance: number;
}

export class Subtotals {
  readonly #sample: Row[] = [];

  /** Takes each row of data in turn. */
  see(row: Row): void {
    if (this.#sample.length < SAMPLE_ROWS) this.#sample.push(row);
  }

  /** `isNamed` tells the rows that have a remark already. */
  remarks(surveys: Survey[], isNamed: (row: Row) => boolean): string[] {
    const columns = this.#amounts(surveys);
    const [best] = columns
      .flatMap((amounts) => [
        { side: 'above', sums: likelySums(amounts, columns.length) },
        { side: 'below', sums: likelySums(amounts.toReversed(), columns.length).reverse() },
      ])
      .map(({ side, sums }) => ({ side, sums: sums.filter((row) => !isNamed(row)) }))
      .sort((a, b) => b.sums.length - a.sums.length);
    if (!best?.sums.length) return [];
    const examples = best.sums
      .slice(0, EXAMPLES)
      .map(({ cells, row }) => `${row} (${shown(textOf(cells.find(isFilled)).trim())})`);
    return [
      `Some rows hold the sum of those right ${best.side} them, such as row ${examples.join(', ')}. They were imported: if they are subtotals, leave all such rows out of sums.`,
    ];
  }

  /** For each column of numbers, those that are not zero. */
  #amounts(surveys: Survey[]): Amount[][] {
    const columns: Amount[][] = [];
    for (const [at, survey] of surveys.entries()) {
      if (columns.length === SAMPLE_COLUMNS) break;
      const reading = survey.fitting.find((each) => each instanceof NumberReading);
      if (!reading || reading.count + survey.numbers.count === 0) continue;
      const amounts = this.#sample.map((row) => ({
        row,
        value: Math.round(survey.numberIn(row.cells[at] ?? null, reading) * SCALE),
      }));
      columns.push(amounts.filter(({ value }) => value !== 0 && Number.isSafeInteger(value)));
    }
    return columns;
  }
}

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The rows that sum those before them too well for luck, in a table with so many columns to try. */
function likelySums(amounts: Amount[], columns: number): Row[] {
  const found = new Set<Row>();
  for (const [end, { start, sums, chance }] of chainsOf(amounts)) {
    const isThroughout = sums.length > 1 && (end - start) * 3 > amounts.length * 2;
    const limit = isThroughout ? MAX_CHANCE_THROUGHOUT : MAX_CHANCE / amounts.length;
    if (chance * columns <= limit) for (const row of sums) found.add(row);
  }
  return [...found];
}

/** The chains, by the place after their last amount. */
function chainsOf(amounts: Amount[]): Map<number, Chain> {
  const chains = new Map<number, Chain>();
  const placeOfTotal = new Map<number, number>();
  let total = 0;
  for (const [at, { row, value }] of amounts.entries()) {
    const start = placeOfTotal.get(total - value);
    placeOfTotal.set(total, at);
    total += value;
    if (start === undefined) continue;
    const parts = amounts.slice(start, at).map((part) => part.value);
    const before = chains.get(start) ?? { start, sums: [], chance: 1 };
    if (new Set(parts).size === 1) {
      chains.set(at + 1, before);
      continue;
    }
    // Round or small amounts add up to their neighbour more easily.
    const chance = Math.min(1, (parts.reduce(gcd) * parts.length) / Math.abs(value));
    chains.set(at + 1, {
      start: before.start,
      sums: [...before.sums, row],
      chance: before.chance * chance,
    });
  }
  return chains;
}
