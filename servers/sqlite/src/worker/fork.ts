import type { ChildProcess } from 'node:child_process';
import module from 'node:module';
import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';

let early: ChildProcess | undefined;

/** Starts the first child while the server still loads, so that the first query need not wait. */
export function forkEarly(): void {
  // With no core to spare, the child would hold up the tool list.
  const cores = availableParallelism();
  if (cores === 1 || (loadavg()[0] ?? 0) >= cores) return;
  // If it fails to start, so will the next, and that one reports it.
  early = forkWorker().on('error', () => {});
}

export function forkWorker(): ChildProcess {
  const started = early;
  early = undefined;
  if (started?.connected) return started;
  // Loaded here, to keep it out of a start that forks nothing.
  const { fork } = module.createRequire(import.meta.url)(
    'node:child_process',
  ) as typeof import('node:child_process');
  const compileCache = module.getCompileCacheDir?.();
  return fork(join(import.meta.dirname, 'worker.cjs'), [String(process.pid)], {
    // The worker's rows are all garbage at once; more room for them would only add memory.
    execArgv: ['--max-semi-space-size=8'],
    env: { ...process.env, TOOLYARD_TOKEN: undefined, NODE_COMPILE_CACHE: compileCache },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    serialization: 'advanced',
  });
}
