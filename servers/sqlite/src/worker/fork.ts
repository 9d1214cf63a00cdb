import { type ChildProcess, fork } from 'node:child_process';
import module from 'node:module';
import { join } from 'node:path';

let early: ChildProcess | undefined;

/** Starts the first child while the server still loads, so that the first query need not wait. */
export function forkEarly(): void {
  // If it fails to start, so will the next, and that one reports it.
  early = forkWorker().on('error', () => {});
}

export function forkWorker(): ChildProcess {
  const started = early;
  early = undefined;
  if (started?.pid && started.connected) return started;
  const compileCache = module.getCompileCacheDir?.();
  return fork(join(import.meta.dirname, 'worker.cjs'), [String(process.pid)], {
    // The worker's rows are all garbage at once; more room for them would only add memory.
    execArgv: ['--max-semi-space-size=8'],
    env: { ...process.env, TOOLYARD_TOKEN: undefined, NODE_COMPILE_CACHE: compileCache },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    serialization: 'advanced',
  });
}
