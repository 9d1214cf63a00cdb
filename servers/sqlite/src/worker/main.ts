// The entry of a child process. All SQL runs here.
import { Worker } from 'node:worker_threads';
import { explain } from '@toolyard/host';
import { closeReaders, openWriter, readerOf } from '../engine/connections.ts';
import type { Job } from '../engine/job.ts';
import { asToolError } from '../engine/sqlite-errors.ts';
import type { FromWorker, Order, ToWorker } from './messages.ts';
import { operations } from './operations.ts';

const IDLE_MS = 10_000;
const PROGRESS_INTERVAL_MS = 100;

/** While a query holds the main thread, only another thread can notice that the server has died. */
const WATCHDOG = `
  const server = Number(process.argv.at(-1));
  setInterval(() => process.ppid !== server && process.kill(process.pid, 'SIGKILL'), 200);`;

const send = (message: FromWorker): void => void process.send?.(message);
let allowCommit: (() => void) | undefined;
let isBusy = false;

// An open connection would keep another program from replacing the file or changing its journal.
const idle = setTimeout(() => isBusy || closeReaders(), IDLE_MS);

async function perform({ operation, args, file, budget, keeping }: Order): Promise<void> {
  isBusy = true;
  let reportedAt = 0;
  const job: Job = {
    budget,
    keeping,
    path: file.path,
    reader: () => readerOf(file),
    openWriter: () => openWriter(file),
    progress: (done, total) => {
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS && done !== total) return;
      reportedAt = Date.now();
      send({ kind: 'progress', done, total });
    },
    readyToCommit: () =>
      new Promise((resolve) => {
        allowCommit = resolve;
        send({ kind: 'ready' });
      }),
  };
  try {
    send({ kind: 'done', value: await operations[operation](job, args as never) });
  } catch (error) {
    const message = explain(asToolError(error, file.path));
    send({
      kind: 'failed',
      message: message ?? String((error as Error).stack),
      isForeseen: Boolean(message),
    });
  }
  isBusy = false;
  idle.refresh();
}

process.on('message', (message: ToWorker) =>
  message === 'commit' ? allowCommit?.() : perform(message),
);
process.on('disconnect', () => {
  if (!isBusy) closeReaders();
  process.exit();
});
// A signal to the whole process group is for the server, which lets calls finish first.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
new Worker(WATCHDOG, { eval: true, argv: process.argv.slice(2), execArgv: [] }).unref();
