// While a query holds the main thread, only another thread can see what it takes, or that the server
// has died. The driver's build of SQLite has no limit of its own on memory or temporary files.
import { Worker } from 'node:worker_threads';
import type { Limits } from '../engine/limits.ts';

/**
 * SQLite unlinks a temporary file as soon as it is open, so those are found by their descriptors.
 * The server does the killing, since it knows whether a commit has begun.
 */
const SOURCE = `
  const { fstatSync, readdirSync, writeSync } = require('node:fs');
  const { server, watched } = require('node:worker_threads').workerData;
  const MB = 1024 * 1024;
  const unlinkedBytes = (descriptor) => {
    try {
      const stats = fstatSync(Number(descriptor));
      const isOfThisJob = stats.mtimeMs > watched[3] - 2000;
      return descriptor > 2 && stats.isFile() && stats.nlink === 0 && isOfThisJob ? stats.size : 0;
    } catch {
      return 0;
    }
  };
  const tempBytes = () => {
    try {
      return readdirSync('/dev/fd').reduce((sum, descriptor) => sum + unlinkedBytes(descriptor), 0);
    } catch {
      return 0;
    }
  };
  setInterval(() => {
    if (process.ppid !== server) process.kill(process.pid, 'SIGKILL');
    const [job, memory, temp] = watched;
    if (job === 0) return;
    if (process.memoryUsage.rss() > memory * MB) writeSync(1, job + ' memory\\n');
    else if (tempBytes() > temp * MB) writeSync(1, job + ' temp\\n');
  }, 50);`;

/** The job's number or 0, its two limits, and when it began. A replaced database is unlinked too, but older. */
const watched = new Float64Array(new SharedArrayBuffer(4 * Float64Array.BYTES_PER_ELEMENT));

export function startWatchdog(server: number): void {
  new Worker(SOURCE, { eval: true, workerData: { server, watched }, execArgv: [] }).unref();
}

/** Has the watchdog report a job that passes its limits, as a line on standard output. */
export function watch(job: number, { memory, temp }: Limits): void {
  watched.set([memory, temp, Date.now()], 1);
  watched[0] = job;
}

export function stopWatching(): void {
  watched[0] = 0;
}
