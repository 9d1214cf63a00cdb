import type { Connection } from '../engine/job.ts';
import { remarkOnCase } from '../functions/ascii-case.ts';
import { isDefinition, judgeDefinition, withFunctions } from '../functions/supply.ts';
import { prepare, type Query } from '../query/prepare.ts';
import { CUT_VALUES, RowWriter } from '../query/rows.ts';
import type { Parameters } from '../sql/parameters.ts';
import type { Statement } from '../sql/split.ts';
import type { Loss } from './losses.ts';
import { Nesting } from './nesting.ts';
import { Replacements, UNCOUNTED_REPLACEMENTS } from './replacements.ts';
import type { Transaction } from './transaction.ts';

const CHANGING_VERBS = ['INSERT', 'UPDATE', 'DELETE', 'REPLACE', 'WITH'];
const MAX_RETURNED_ROWS = 1000;
const NOTICE_SHARE = 0.2;

/** Runs statements inside an open transaction, and keeps account of what they changed and returned. */
export class ScriptRun {
  readonly nesting: Nesting;
  readonly notices = new Set<string>();
  readonly #transaction: Transaction;
  readonly #connection: Connection;
  readonly #parameters: Parameters;
  readonly #counters: Query;
  readonly #replacements: Replacements;
  readonly #returned: string[] = [];
  readonly #losses: string[] = [];
  #room: number;

  constructor(transaction: Transaction, parameters: Parameters, budget: number) {
    this.nesting = new Nesting(transaction);
    this.#transaction = transaction;
    this.#connection = transaction.connection;
    this.#parameters = parameters;
    this.#counters = prepare(this.#connection, 'SELECT changes(), total_changes()');
    this.#replacements = new Replacements(this.#connection);
    this.#room = budget - Math.max(300, budget * NOTICE_SHARE);
  }

  run(statement: Statement, number: number): void {
    const unbound = this.#prepare(statement);
    const values = this.#parameters.for(statement);
    const prepared = unbound.bind(...values);
    const isChanging = CHANGING_VERBS.includes(statement.verb) && !prepared.readonly;
    const rowsForUndo = this.#transaction.expect(statement, values);
    if (!isChanging) this.#replacements.forgetSchema();
    const countReplaced = isChanging ? this.#replacements.expect(statement) : undefined;
    const [, before = 0] = this.#count();
    // The checks that SQLite runs for an ALTER make it look like a query.
    if (prepared.reader && statement.verb !== 'ALTER') this.#collect(prepared, number);
    else prepared.run();

    const [changes = 0, after = 0] = this.#count();
    const total = after - before - rowsForUndo();
    if (!countReplaced) return;
    const bound = values.flatMap((group) => Object.values(group as object));
    const texts = bound.filter((value) => typeof value === 'string');
    const remark = remarkOnCase(statement.sql, texts);
    if (remark) this.notices.add(remark);
    this.nesting.tally.direct += changes;
    this.nesting.tally.indirect += total - changes;
    const replaced = countReplaced(changes, total - changes);
    if (replaced === undefined) this.notices.add(UNCOUNTED_REPLACEMENTS);
    else this.nesting.tally.replaced += replaced;
  }

  /** Reports what a DROP takes away, as far as there is room. */
  noteLoss(loss: Loss): void {
    const text = JSON.stringify(loss);
    if (text.length > this.#room) this.notices.add('Output cut: more is dropped than is listed.');
    else {
      this.#losses.push(text);
      this.#room -= text.length + 1;
    }
  }

  /** Runs one statement with the schema table writable. */
  runOnSchema(statement: Statement, number: number): void {
    this.#connection.unsafeMode(true).pragma('writable_schema = ON');
    this.run(statement, number);
    this.#connection.pragma('writable_schema = OFF');
    this.#connection.unsafeMode(false);
  }

  /** JSON text, since rows are spelled as `read_query` spells them. */
  report(isDryRun: boolean): string {
    const { tally, hasRolledBack } = this.nesting;
    if (hasRolledBack) this.notices.add('What the script itself rolled back is not counted.');
    // The script may have taken a DROP back.
    const listsLosses = this.#losses.length > 0 && (isDryRun || !hasRolledBack);
    const fields = [
      `"affected_rows":${tally.direct}`,
      tally.indirect > 0 && `"indirectly_affected_rows":${tally.indirect}`,
      tally.replaced > 0 && `"rows_deleted_by_replace":${tally.replaced}`,
      listsLosses && `"dropped":[${this.#losses.join(',')}]`,
      isDryRun && '"dry_run":true',
      this.#returned.length > 0 && `"returned":[${this.#returned.join(',')}]`,
      this.notices.size > 0 && `"notice":${JSON.stringify([...this.notices].join(' '))}`,
    ];
    return `{${fields.filter(Boolean).join(',')}}`;
  }

  #prepare(statement: Statement): Query {
    const connection = this.#connection;
    if (!isDefinition(statement))
      return withFunctions(connection, () => prepare(connection, statement.sql));
    const remark = judgeDefinition(connection, statement);
    if (remark) this.notices.add(remark);
    return prepare(connection, statement.sql);
  }

  #count(): number[] {
    return this.#counters.get()?.map(Number) ?? [];
  }

  #collect(prepared: Query, number: number): void {
    const start = `{"statement":${number},`;
    const rows = new RowWriter(prepared, this.#room - start.length);
    let isCut = false;
    for (const row of prepared.iterate()) {
      isCut ||= rows.count === MAX_RETURNED_ROWS || !rows.add(row);
      // A change is stepped to its end, because that is where its constraints are checked.
      if (isCut && prepared.readonly) break;
    }
    if (isCut)
      this.notices.add(
        'Output cut: not all returned rows are shown. Do not run it again; use read_query.',
      );
    if (rows.hasCutValues) this.notices.add(CUT_VALUES);
    const result = `${start}${rows.fields}${isCut ? ',"truncated":true' : ''}}`;
    if (result.length > this.#room + 20) return;
    this.#returned.push(result);
    this.#room -= result.length + 1;
  }
}
