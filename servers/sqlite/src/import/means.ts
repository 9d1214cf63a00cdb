// Tells a row of averages by its numbers, whatever its label says.
import { toleranceOf } from './columns/numbers.ts';
import { NumberReading } from './columns/readings.ts';
import type { Survey } from './columns/survey.ts';
import { holdsFigure } from './header-doubts.ts';
import type { Row } from './notes.ts';

/** How often a last row of data may be taken for a mean. */
const MAX_CHANCE = 0.05;

/** Whether the first of a table's last rows, which the surveys have seen, averages those above it. */
export function startsWithMeans(lastRows: Row[], surveys: Survey[]): boolean {
  const chances = surveys.flatMap((survey, at) => chanceOfMean(lastRows, survey, at) ?? []);
  const matches = chances.filter((chance) => chance < 1);
  const together = matches.reduce((product, chance) => product * chance, 1);
  // With no label, and no gap for one, only the numbers speak for it.
  const needed = lastRows[0]?.cells.every(holdsFigure) ? chances.length : chances.length / 2;
  // The further from the end, the less likely a summary is.
  return matches.length >= needed && together * lastRows.length ** 2 <= MAX_CHANCE;
}

/** Roughly how likely a cell is to be this near the mean by luck: 1 if it is not, nothing if it cannot tell. */
function chanceOfMean(lastRows: Row[], survey: Survey, at: number): number | undefined {
  const reading = survey.fitting.find((each) => each instanceof NumberReading);
  if (!reading) return undefined;
  const values = lastRows.map(({ cells }) => survey.numberIn(cells[at] ?? null, reading));
  const [value] = values;
  const below = values.filter(Number.isFinite);
  const { numbers } = survey;
  const count = reading.count + numbers.count - below.length;
  const range = Math.max(reading.most, numbers.most) - Math.min(reading.least, numbers.least);
  // Zero is near the mean of any column that is mostly zeros.
  if (!value || count < 2 || range === 0) return undefined;

  const sum = below.reduce((rest, each) => rest - each, reading.sum + numbers.sum);
  const gap = Math.abs(value - sum / count);
  const tolerance = toleranceOf(value);
  if (gap > tolerance * (1 + 1e-9)) return 1;
  // A mean that needs no rounding is rarer still.
  return Math.min(1, (2 * tolerance) / range / (gap === 0 ? count : 1));
}
