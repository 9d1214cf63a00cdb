import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, parse, resolve } from 'node:path';
import { nativePath, realPath } from '@toolyard/host';
import { type CallContext, didYouMean, ToolError, UsageError, WorkerPool } from '@toolyard/kit';
import type { Keeping } from './engine/job.ts';
import { type Limits, OverLimit } from './engine/limits.ts';
import { SchemaAnswers } from './schema-answers.ts';
import type { Order } from './worker/messages.ts';
import type { Arguments, OperationName, Outcome } from './worker/operations.ts';
import { type Supervision, WorkerProcess } from './worker/worker-process.ts';

const DEFAULT_FILE = 'sqlite_mcp_server.db';
const MAX_LOCK_WAIT_MS = 5000;
const MB = 1024 * 1024;
/** They run the caller's SQL, or a view's. The others have bounds of their own, and undo must not fail. */
const LIMITED: OperationName[] = [
  'readQuery',
  'exportRows',
  'profile',
  'writeScript',
  'createTable',
];
const ABOUT_SCHEMA: OperationName[] = ['listTables', 'describeTable', 'overview'];

interface Settings {
  readOnly: boolean;
  timeout: number;
  maxMemory: number;
  maxTemp: number;
}

type Calling = Pick<CallContext, 'signal' | 'budget' | 'progress'>;

/** Runs an operation on one database, in a child process. */
export type Run = <Name extends OperationName>(
  name: Name,
  args: Arguments<Name>,
  keeping?: Keeping,
) => Promise<Outcome<Name>>;

export interface Database {
  name: string;
  path: string;
  read: Run;
  /** Call it while holding the history's lock on `path`, so that writes take turns. */
  write: Run;
}

/** The files that the server was given, by name. */
export class Databases {
  readonly #byName = new Map<string, string>();
  readonly #lastWrite = new Map<string, Promise<unknown>>();
  /** Processes, since better-sqlite3 cannot interrupt a query, but a process can be killed. */
  readonly #pool = new WorkerPool(() => new WorkerProcess());
  readonly #answers = new SchemaAnswers();
  readonly #settings: Settings;
  readonly #lockWaitMs: number;
  /** Nobody asked for the default file, so it is not made until it is used. */
  #unmade: string | undefined;

  constructor(given: string[], settings: Settings) {
    const { readOnly, timeout } = settings;
    this.#settings = settings;
    // Short of the deadline, so that the error names the lock.
    this.#lockWaitMs = Math.floor(Math.min(MAX_LOCK_WAIT_MS, timeout * 500));
    if (given.length === 0 && !readOnly) this.#unmade = resolve(DEFAULT_FILE);
    const wanted = given.length > 0 ? given : [DEFAULT_FILE];
    const paths = this.#unmade
      ? [this.#unmade]
      : [...new Set(wanted.map((path) => prepareFile(path, readOnly)))];
    for (const path of paths) this.#byName.set(nameAmong(path, paths), path);
  }

  get names(): string[] {
    return [...this.#byName.keys()];
  }

  get paths(): string[] {
    return [...this.#byName.values()];
  }

  /** The name may be left out where there is one database. */
  get(requested: string | undefined, { signal, budget, progress }: Calling): Database {
    const { names } = this;
    const name = requested ?? (names.length === 1 ? names[0] : undefined) ?? '';
    const path = this.#byName.get(name);
    if (!path) {
      const hint = (name && didYouMean(name, names)) || `The databases are ${names.join(', ')}.`;
      throw new ToolError(name ? `There is no database "${name}".` : 'Say which database.', {
        hint,
      });
    }
    if (this.#unmade) prepareFile(this.#unmade, false);
    this.#unmade = undefined;

    const file = { path, readOnly: this.#settings.readOnly, lockWaitMs: this.#lockWaitMs };
    const common = {
      file,
      budget,
      databases: [...this.#byName].map(([name, path]) => ({ name, path })),
    };
    const run: Run = (operation, args, keeping) => {
      const limits = LIMITED.includes(operation) ? this.#limitsFor(path) : undefined;
      const send = (): Promise<unknown> =>
        this.#send({ ...common, operation, args, keeping, limits }, { signal, progress });
      if (!ABOUT_SCHEMA.includes(operation)) return send() as never;
      return this.#answers.get(path, JSON.stringify([operation, args, budget]), send) as never;
    };
    const write: Run = (operation, args, keeping) => {
      const writing = run(operation, args, keeping).catch(async (error) => {
        // A killed writer leaves a journal, and the file is whole only once that is rolled back.
        if (signal.aborted || error instanceof OverLimit)
          await this.#send({ ...common, operation: 'recover', args: {} }, {}).catch(() => {});
        throw error;
      });
      this.#lastWrite.set(path, writing);
      return writing;
    };
    return { name, path, read: run, write };
  }

  /** The database with a real path that is among `paths`. */
  at(path: string, calling: Calling): Database {
    return this.get(this.names[this.paths.indexOf(path)], calling);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#lastWrite.values());
    await this.#pool.close();
  }

  /** Sorting a table, or indexing it, takes about its size. */
  #limitsFor(path: string): Limits {
    const { maxMemory, maxTemp } = this.#settings;
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const temp = Math.max(maxTemp, Math.ceil((2 * size) / MB));
    return { memory: maxMemory, temp };
  }

  #send(order: Order, supervision: Supervision): Promise<unknown> {
    return this.#pool.use((worker) => worker.run(order, supervision), supervision.signal);
  }
}

/** The real path of a file, made first if need be. An empty file is an empty database. */
function prepareFile(given: string, readOnly: boolean): string {
  if (given === ':memory:') {
    throw new UsageError('A database in memory cannot be shared between processes. Name a file.');
  }
  const path = resolve(nativePath(given));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new UsageError(`${path} is not a file.`);
  if (!stats && readOnly)
    throw new UsageError(`${path} does not exist, and --read-only makes no file.`);
  if (!stats) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'a' });
  }
  return realPath(path);
}

/** The shortest of `app`, `app.db`, `prod/app.db` and the whole path that no other file shares. */
function nameAmong(path: string, all: string[]): string {
  const spellings = [
    (file: string): string => parse(file).name,
    (file: string): string => basename(file),
    (file: string): string => `${basename(dirname(file))}/${basename(file)}`,
  ];
  const isUnique = (spell: (file: string) => string): boolean =>
    all.every((other) => other === path || spellings.every((any) => any(other) !== spell(path)));
  return spellings.find(isUnique)?.(path) ?? path;
}
