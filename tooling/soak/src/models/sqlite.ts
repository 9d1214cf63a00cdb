import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Random } from '../random.ts';
import type { Answer, Server } from '../server.ts';
import type { Site } from '../site.ts';
import { assertSame, type Dump, differences, dumpOf, orphansOf } from './sqlite-dump.ts';
import { Scripts } from './sqlite-scripts.ts';

const SEQUENCES = 10_000;
const EVENTS = 6;
const FORMATS = ['', '', 'journal_mode = WAL', 'auto_vacuum = FULL', "encoding = 'UTF-16le'"];
const CSV = 'rows.csv';
const MEMORY_DISK = '/dev/shm';

interface State {
  dump: Dump;
  orphans: string[];
}

/** Something that changed the database: a client's step, or else another program. */
interface Event {
  before: State;
  after: State;
  step?: { id: string; client: Server };
  fileBefore?: Buffer;
}

type Tally = Record<'steps' | 'late' | 'refusals', number>;

/** Random calls from two clients, among another program's changes. */
export async function modelSqlite(site: Site): Promise<string> {
  const folder = mkdtempSync(
    join(existsSync(MEMORY_DISK) ? MEMORY_DISK : site.work, 'toolyard-soak-'),
  );
  const [path, state] = [join(folder, 'a.db'), join(folder, 'state')];
  const tally: Tally = { steps: 0, late: 0, refusals: 0 };
  const count = site.rounds(SEQUENCES);
  try {
    const args = [path, '--state-dir', state, '--files', site.work];
    site.write(CSV, 'a,b\n1,2\nred fox,3\n,4\n');
    const clients = [await site.start('sqlite', args), await site.start('sqlite', args)];
    for (let round = 0; round < count; round++) {
      for (const old of [path, join(state, 'sqlite/undo-v1')])
        rmSync(old, { recursive: true, force: true });
      const sequence = new Sequence(site.random, path, clients, tally);
      await sequence.run().catch((error: Error) => {
        assert.fail(`Sequence ${round}: ${error.message}\n${sequence.log.join('\n')}`);
      });
    }
    await Promise.all(clients.map((client) => client.close()));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return `${count} sequences, in which ${tally.steps} steps were taken back; after later changes, ${tally.late} undos were made and ${tally.refusals} refused`;
}

class Sequence {
  readonly log: string[] = [];
  readonly #random: Random;
  readonly #path: string;
  readonly #clients: Server[];
  readonly #tally: Tally;
  readonly #scripts: Scripts;
  readonly #events: Event[] = [];
  #now!: State;

  constructor(random: Random, path: string, clients: Server[], tally: Tally) {
    this.#random = random;
    this.#path = path;
    this.#clients = clients;
    this.#tally = tally;
    this.#scripts = new Scripts(random);
  }

  async run(): Promise<void> {
    const format = this.#random.pick(FORMATS);
    this.log.push(`format: ${format}`);
    this.#runOutside([format && `PRAGMA ${format}`, ...this.#scripts.setUp()]);
    this.#look();
    for (let turn = 0; turn < EVENTS; turn++) {
      const kind = this.#random.pick(['write', 'write', 'write', 'outside', 'undo']);
      if (kind === 'outside') this.#changeFromOutside();
      else await (kind === 'write' ? this.#write(format) : this.#undoAny());
    }
    for (const { before, step, fileBefore } of this.#events.toReversed()) {
      if (fileBefore) writeFileSync(this.#path, fileBefore);
      if (!step) continue;
      this.log.push(`unwind ${step.id}`);
      await step.client.succeed('undo_write', { id: step.id });
      assertSame(this.#look().dump, before.dump, 'While undoing everything');
      this.#tally.steps++;
    }
  }

  async #write(format: string): Promise<void> {
    const client = this.#random.pick(this.#clients);
    const before = this.#now;
    const newest = await this.#newestId(client);
    // An import leaves a reader open, and with it a log, beside a file that this test overwrites.
    const imports = !format.includes('WAL') && this.#random.chance(0.12);
    const real = await (imports ? this.#import(client) : this.#runScript(client));
    const after = this.#now;
    const id = await this.#newestId(client);
    if (real.isError || id === newest) {
      this.log.push(real.isError ? '  failed' : '  no step');
      return assertSame(after.dump, before.dump, 'After a call that left no step');
    }

    this.log.push(`  step ${id}`);
    this.#events.push({ before, after, step: { id, client } });
    if (this.#random.chance(0.5)) return;
    await client.succeed('undo_write');
    assertSame(this.#look().dump, before.dump, 'After an undo');
    if (this.#random.chance(0.2)) {
      this.log.push('  undone');
      this.#events.pop();
      return;
    }
    await client.succeed('undo_write', { redo: true });
    assertSame(this.#look().dump, after.dump, 'After a redo');
  }

  async #runScript(client: Server): Promise<Answer> {
    const [query, before] = [this.#scripts.script(), this.#now];
    this.log.push(`write: ${query}`);
    // A dry run records nothing, so it shows what the SQL does when left alone.
    const plain = await client.call('write_query', { query, dry_run: true });
    const real = await client.call('write_query', { query });
    const after = this.#look();
    // SQLite counts a statement's orphans, so with old ones about, any trigger can tip its verdict.
    const isAboutKeys = [plain, real].some(({ text }) => text.startsWith('FOREIGN KEY'));
    if (isAboutKeys && before.orphans.length > 0) return real;
    // Without a trigger, it lets a row point at the one that it replaces.
    if (real.text.startsWith('FOREIGN KEY') && /REPLACE (INTO )?parent/.test(query)) return real;
    // SQLite cannot commit after a write to an FTS3 table, a rollback or an ALTER, and then its DROP.
    if (
      real.text.startsWith('SQL logic error at the commit') &&
      /ROLLBACK|ALTER/.test(query) &&
      /fts[34]/.test(query)
    )
      return real;
    if (real.text.includes('reads both changes() and total_changes()')) return real;
    // A full-text table sets changes() whenever it writes its terms out.
    if (query.includes('> changes()') && hasFullText(before, after)) return real;
    assert.equal(real.isError, plain.isError, `${real.text}, but in a dry run ${plain.text}`);
    if (!real.isError)
      assert.deepEqual(reportOf(real.text, before, after), reportOf(plain.text, before, after));
    return real;
  }

  async #import(client: Server): Promise<Answer> {
    const append = this.#random.chance(0.7);
    const table_name = append ? this.#scripts.table() : 'copy';
    this.log.push(`import into ${table_name}`);
    const answer = await client.call('import_csv', { path: CSV, table_name, append });
    assert(!answer.text.includes('kept for undo'), answer.text);
    this.#look();
    return answer;
  }

  /** Either client asks for any step. The undo is then redone, which shows that it lost nothing. */
  async #undoAny(): Promise<void> {
    const event = this.#random.pick(this.#events.slice(0, -1));
    if (!event?.step) return;
    const client = this.#random.pick(this.#clients);
    const [start, file] = [this.#now, readFileSync(this.#path)];
    const { isError, text } = await client.call('undo_write', { id: event.step.id });
    this.log.push(
      `undo ${event.step.id}: ${text.replace(/`[^`]*`/g, '').split('\nThese came')[0]}`,
    );
    if (isError || text.startsWith('Nothing')) {
      assert(!isError || /since|later|without its parent/.test(text.split('\n')[0] ?? ''), text);
      this.#tally.refusals++;
      return assertSame(this.#look().dump, start.dump, 'After a refusal');
    }

    this.#tally.late++;
    const hasRemark = text.includes('\n');
    if (!hasRemark) assertOnlyUndid(event, start, this.#look());
    // Looking checks the database, which an index that is said to be outdated would fail.
    else if (!text.includes('does not match the table')) this.#look();
    const redone = await client.call('undo_write', { id: event.step.id, redo: true });
    // A later view may name a table that only the undo brought back.
    if (redone.isError) assert.match(redone.text, /view all_of has been made since/);
    else if (!hasRemark && !redone.text.includes('\n'))
      assertSame(this.#look().dump, start.dump, 'After a late redo', isData);
    writeFileSync(this.#path, file);
    this.#now = start;
  }

  #changeFromOutside(): void {
    const [before, fileBefore] = [this.#now, readFileSync(this.#path)];
    this.#runOutside([this.#scripts.outsideChange()]);
    this.#events.push({ before, after: this.#look(), fileBefore });
  }

  /** As most programs do, with foreign keys off. */
  #runOutside(scripts: string[]): void {
    const database = new Database(this.#path).exec('PRAGMA foreign_keys = OFF');
    for (const sql of scripts) {
      try {
        database.exec(sql);
        this.log.push(`outside: ${sql.slice(0, scripts.length > 1 ? 60 : undefined)}`);
      } catch {
        // What it did up to there stays.
      }
    }
    database.close();
  }

  #look(): State {
    const database = new Database(this.#path);
    try {
      this.#now = { dump: dumpOf(database), orphans: orphansOf(database) };
      return this.#now;
    } finally {
      database.close();
    }
  }

  async #newestId(client: Server): Promise<string> {
    return (await client.succeed('list_writes')).split(' ')[0] ?? '';
  }
}

/** Counters and statistics stay where later changes left them, and FTS3's counts span all rows. */
const isData = (name: string): boolean => !/^(\w+ sqlite_|counts |schema \w+_stat$)/.test(name);

/** What the step changed is as before it, and all else is as it was just now. */
function assertOnlyUndid({ before, after }: Event, start: State, undone: State): void {
  const touched = new Set(differences(before.dump, after.dump));
  const altersTables = [...touched].some((name) => name.startsWith('schema'));
  // A change of columns or of a table's name reaches later rows too. The redo checks those.
  const counts = (name: string): boolean =>
    isData(name) && (!altersTables || name.startsWith('schema'));
  const expected = new Map(start.dump);
  for (const name of touched) {
    const old = before.dump.get(name);
    if (old === undefined) expected.delete(name);
    else expected.set(name, old);
  }
  assertSame(undone.dump, expected, 'After a late undo', counts);
  const known = [...start.orphans, ...before.orphans];
  // An orphan that the step had given another id gets its old one back.
  const moved = start.orphans.filter((row) => !undone.dump.has(`row ${row}`));
  const isMoved = (row: string): boolean =>
    !start.dump.has(`row ${row}`) && moved.some((old) => old.split(' ')[0] === row.split(' ')[0]);
  if (!altersTables)
    assert.deepEqual(
      undone.orphans.filter((row) => !known.includes(row) && !isMoved(row)),
      [],
      'The undo made orphans.',
    );
}

/** A full-text table's own writes count as indirect, and when it makes them is its own affair. */
function reportOf(text: string, ...states: State[]): object {
  const report = { ...JSON.parse(text), dry_run: undefined, dropped: undefined };
  return hasFullText(...states) ? report.affected_rows : report;
}

function hasFullText(...states: State[]): boolean {
  return states.some(({ dump }) => [...dump.values()].some((fact) => fact.includes('USING fts')));
}
