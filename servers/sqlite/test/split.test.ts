import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitScript } from '../src/sql/split.ts';

test('splits where SQLite does', async () => {
  const tricky = fc
    .array(fc.constantFrom(';', '--', '/*', '*/', "'", '"', '`', '\n', '\r', ' END;', '?', 'é'))
    .map((parts) => parts.join(''));
  const quoted = (quote) =>
    tricky.map((text) => `${quote}x${text.replaceAll(quote, quote + quote)}${quote}`);
  const gap = fc.oneof(
    fc.constantFrom(' ', '\r\n'),
    tricky.map((text) => ` --${text.replaceAll('\n', '')}\n`),
    tricky.map((text) => `/* ${text.replaceAll('*/', '* /')} */`),
  );
  const name = fc.oneof(
    quoted('"'),
    quoted('`'),
    tricky.map((text) => `[x${text}]`),
  );
  const statement = fc.oneof(
    fc
      .tuple(quoted("'"), gap, name)
      .map(([text, space, alias]) => `INSERT INTO t SELECT ${text}${space}AS ${alias}`),
    fc
      .tuple(name, gap)
      .map(
        ([trigger, space]) =>
          `CREATE${space}TRIGGER IF NOT EXISTS ${trigger} AFTER INSERT ON t BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; INSERT INTO log VALUES (1);${space}end`,
      ),
  );
  const outcomeOf = (run) => {
    const database = new Database(':memory:').exec('CREATE TABLE t (x); CREATE TABLE log (x)');
    run(database);
    return ['t', 'log', 'sqlite_schema'].map((table) =>
      database.prepare(`SELECT * FROM ${table}`).all(),
    );
  };
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(gap, statement, fc.constantFrom(';', ';;')), { minLength: 1 }),
      (parts) => {
        const script = parts.flat().join('');
        const statements = splitScript(script);
        expect(statements.map(({ sql }) => sql)).toEqual(parts.map(([, sql]) => sql));
        expect(statements.flatMap(({ parameters }) => parameters)).toEqual([]);
        expect(
          outcomeOf((database) => statements.map(({ sql }) => database.prepare(sql).run())),
        ).toEqual(outcomeOf((database) => database.exec(script)));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
