// Picks among the readings that fit a whole column.
import { shown } from '../cells.ts';
import { NumberReading, type Reading } from './readings.ts';
import type { Survey } from './survey.ts';
import { type TypeName, typesHint } from './types.ts';

/** What the rest of the file shows of how it is written. */
export interface Habits {
  /** The names of the readings that some column leaves no doubt about. */
  proven: Set<string>;
  delimiter: string | undefined;
}

export interface Choice {
  reading?: Reading | undefined;
  /** Set if another reading gives other values. */
  doubt?: string;
  /** The `types` that would settle it. */
  hint?: string;
  /** Whether the reading rests on custom alone, with no sign of it in the file. */
  isGuess?: boolean;
}

/** Those who write these before an amount mostly use a decimal point. */
const POINT_CURRENCIES = ['$', '£', '¥', '￥', '₹'];

export function habitsOf(surveys: Survey[], delimiter: string | undefined): Habits {
  const proven = surveys.flatMap(({ fitting: [only, other], options }) => {
    const wasOpen = options.readings.length > 1;
    // A month's name fixes the order of that column alone.
    const isSure =
      only instanceof NumberReading ? !only.doubt : !/[a-z]{3}/i.test(only?.rewritten ?? '');
    return only && !other && wasOpen && isSure ? [only.name] : [];
  });
  return { proven: new Set(proven), delimiter };
}

export function chooseReading(
  name: string,
  { fitting, disputed }: Survey,
  type: TypeName | undefined,
  { proven, delimiter }: Habits,
): Choice {
  const [first, second] = fitting;
  if (!first) return {};
  if (!second || disputed === undefined) {
    const doubt = first instanceof NumberReading ? first.doubt : undefined;
    return doubt ? { doubt, hint: typesHint(name, first.name) } : { reading: first };
  }
  const whole = fitting.filter((reading) => !(reading as NumberReading).hasFraction);
  if (type === 'integer' && whole.length === 1) return { reading: whole[0] };

  const doubt = `values such as ${shown(disputed)} can be read two ways`;
  const taking = (reading: Reading, isGuess: boolean): Choice => {
    const hint = typesHint(name, (reading === first ? second : first).name);
    return { reading, doubt, hint, isGuess };
  };
  const [backed, rival] = fitting.filter((reading) => proven.has(reading.name));
  // A point proves little where semicolons suggest a decimal comma: 1.2 may number a section.
  const isContradicted = backed?.name === 'decimal_point' && delimiter === ';';
  if (backed && !rival && !isContradicted) return taking(backed, false);
  const isCustomary =
    first instanceof NumberReading &&
    (first.rewritten === undefined ||
      (first.unit === '%' && disputed.includes('.')) ||
      POINT_CURRENCIES.includes(first.unit));
  if (isCustomary && delimiter !== ';') return taking(first, true);
  return { doubt, hint: typesHint(name, first.name, second.name) };
}
