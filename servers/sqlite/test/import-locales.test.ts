import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedImporter } from './importer.ts';
import { LOCALES, PROGRAMS, savedCsv } from './saved-csv.ts';

const { importing } = sharedImporter();

const scaled = (places) =>
  fc
    .constantFrom(999, 99_999, 999_999_999)
    .chain((max) => fc.integer({ min: -max, max }))
    .map((digits) => Number(`${digits}e-${places}`));
const VALUES = {
  general: fc.constantFrom(0, 1, 2, 3, 4).chain(scaled),
  thousands: scaled(0),
  fixed: scaled(2),
  percent: scaled(3),
  money: scaled(2),
  date: fc
    .date({ min: new Date('1950-01-01'), max: new Date('2049-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10)),
  text: fc.constantFrom(
    'Zoë',
    'Smith, Ann',
    'a;b',
    'say "hi"',
    'two\nlines',
    '00123',
    '東京',
    'x|y',
  ),
};
const NAMES = ['Name', 'Betrag', 'Price, net', 'Größe (m)', 'When', 'Share %'];

const tables = fc
  .array(fc.constantFrom(...Object.keys(VALUES)), { minLength: 1, maxLength: 5 })
  .chain((kinds) =>
    fc.record({
      title: fc.constantFrom('', '', 'Sales by region'),
      kinds: fc.constant(kinds),
      names: fc.shuffledSubarray(NAMES, { minLength: kinds.length, maxLength: kinds.length }),
      rows: fc.array(
        fc
          .tuple(...kinds.map((kind) => fc.option(VALUES[kind], { freq: 8 })))
          .filter((row) => row.some((value) => value !== null)),
        { minLength: 1, maxLength: 8 },
      ),
    }),
  );

/** The arguments with which a caller who knows the file would answer a doubt. */
function settling(program, locale) {
  const isPlain = program.startsWith('Python');
  const hasComma = !isPlain && (0.5).toLocaleString(locale).includes(',');
  return {
    delimiter: PROGRAMS[program].delimiter ?? LOCALES[locale].list,
    number: hasComma ? 'decimal_comma' : 'decimal_point',
    date: locale === 'en-US' ? 'date_mdy' : 'date_dmy',
  };
}

test('a saved table comes back right, or with a doubt that the named argument settles', async () => {
  const counts = { all: 0, right: 0 };
  await fc.assert(
    fc.asyncProperty(
      tables,
      fc.constantFrom(...Object.keys(PROGRAMS)),
      fc.constantFrom(...Object.keys(LOCALES)),
      async (table, program, locale) => {
        const content = savedCsv(table, program, locale);
        const { delimiter, number, date } = settling(program, locale);
        const args = {};
        let imported = await importing(content);
        counts.all++;
        for (const [name, value] of Object.entries({
          delimiter,
          header_row: table.title ? 3 : 1,
        })) {
          if (!imported.outcome.text.includes(name)) continue;
          args[name] = value;
          imported = await importing(content, args);
        }
        expect(imported.outcome).toSucceed();
        expect(imported.names()).toEqual(table.names);
        const stored = imported.rows();
        if (isDeepStrictEqual(stored, table.rows)) {
          if (Object.keys(args).length === 0) counts.right++;
          return;
        }

        args.types = {};
        for (const [at, name] of table.names.entries()) {
          if (table.rows.every((row, place) => row[at] === stored[place]?.[at])) continue;
          args.types[name] = table.kinds[at] === 'date' ? date : number;
          expect(imported.outcome.text).toContain(JSON.stringify({ [name]: args.types[name] }));
        }
        expect((await importing(content, args)).rows()).toEqual(table.rows);
      },
    ),
    {
      seed: Number(process.env.SEED ?? 15),
      numRuns: Number(process.env.RUNS ?? 200),
      endOnFailure: true,
    },
  );
  // Doubting everything would pass the property.
  expect(counts.right / counts.all).toBeGreaterThan(0.85);
});
