// The entry of a child process. All SQL runs here.
import { explain } from '@toolyard/host';
import { closeReaders, openReader, openWriter, readerOf } from '../engine/connections.ts';
import type { Connection, Job } from '../engine/job.ts';
import { asToolError } from '../engine/sqlite-errors.ts';
import { mendingSql, quotedStringIn } from '../schema/quoted-strings.ts';
import type { FromWorker, Order, ToWorker } from './messages.ts';
import { operations } from './operations.ts';
import { startWatchdog, stopWatching, watch } from './watchdog.ts';

const MB = 1024 * 1024;
/** What a job leaves behind must not count against the next one's limit, so such a process is retired. */
const BLOATED_BYTES = 220 * MB;
const QUICK_JOB_MS = 20;
const IDLE_MS = 10_000;
const PROGRESS_INTERVAL_MS = 100;

const send = (message: FromWorker): void => void process.send?.(message);
let allowCommit: (() => void) | undefined;
let isBusy = false;

// An open connection would keep another program from replacing the file or changing its journal.
const idle = setTimeout(() => isBusy || closeReaders(), IDLE_MS);

async function perform(order: Order, serial: number): Promise<void> {
  const { operation, args, file, databases, budget, keeping, limits } = order;
  isBusy = true;
  // What undo copies has a limit of its own, and passes through both memory and a temporary file.
  const forUndo = (keeping?.maxBytes ?? 0) / MB;
  if (limits) watch(serial, { memory: limits.memory + forUndo, temp: limits.temp + forUndo });
  const ownReaders: Connection[] = [];
  let reportedAt = 0;
  const job: Job = {
    budget,
    keeping,
    databases,
    path: file.path,
    reader: () => readerOf(file),
    ownReader: () => {
      const reader = openReader(file);
      ownReaders.push(reader);
      return reader;
    },
    openWriter: () => openWriter(file),
    progress: (done, total) => {
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS && done !== total) return;
      reportedAt = Date.now();
      send({ kind: 'progress', done, total });
    },
    readyToCommit: () =>
      new Promise((resolve) => {
        stopWatching();
        allowCommit = resolve;
        send({ kind: 'ready' });
      }),
  };
  const startedAt = Date.now();
  let outcome: FromWorker;
  try {
    outcome = { kind: 'done', value: await operations[operation](job, args as never) };
  } catch (error) {
    const message = explain(asToolError(error, file.path));
    outcome = {
      kind: 'failed',
      message: message ? message + adviceOnQuotes(job, error) : String((error as Error).stack),
      isForeseen: Boolean(message),
    };
  }
  stopWatching();
  for (const reader of ownReaders) reader.close();
  if (Date.now() - startedAt > QUICK_JOB_MS && process.memoryUsage.rss() > BLOATED_BYTES)
    send({ kind: 'bloated' });
  send(outcome);
  isBusy = false;
  idle.refresh();
}

/** Any operation can run into a stored view or trigger with a "double-quoted" string. */
function adviceOnQuotes(job: Job, error: unknown): string {
  const word = quotedStringIn(error);
  try {
    const sql = word !== undefined && mendingSql(job.reader(), word);
    if (!sql) return '';
    const fact = '\nA stored view or trigger has that string in double quotes.';
    return sql.length < job.budget / 2
      ? `${fact} This write_query mends it, and keeps its meaning for other programs:\n${sql}`
      : `${fact} Create it again with single quotes; its SQL is in sqlite_schema.`;
  } catch {
    return ''; // The first error is the one to report.
  }
}

process.on('message', (message: ToWorker) =>
  message === 'commit' ? allowCommit?.() : perform(message, message.serial),
);
process.on('disconnect', () => {
  if (!isBusy) closeReaders();
  process.exit();
});
// A signal to the whole process group is for the server, which lets calls finish first.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
startWatchdog(Number(process.argv.at(-1)));
