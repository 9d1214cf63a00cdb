import module from 'node:module';

/** Fewer calls than this have not yet made it grow, and a short run is spared the work. */
const STEADY_CALLS = 500;

/** V8's flags are the whole process's, so they are left alone where the kit is a guest. */
let mayHold = false;
let calls = 0;

/** Says that the process is the server's own, unless Electron hosts it, as in Claude Desktop. */
export function allowHolding(): void {
  mayHold = !process.versions.electron;
}

export function countCall(): void {
  if (++calls === STEADY_CALLS) void holdYoungGeneration();
}

/**
 * Under a steady stream of calls V8 grows its space for new objects many times over, all of
 * it garbage. This holds it at its present size. It does nothing unless `run` started the process.
 * @example
 * ```ts
 * void holdYoungGeneration(); // Before one call that makes much garbage.
 * ```
 */
export async function holdYoungGeneration(): Promise<void> {
  if (!mayHold) return;
  mayHold = false;
  // Code cached after a flag has changed would be rejected at the next start.
  (module as { flushCompileCache?: () => void }).flushCompileCache?.();
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  // Nor can a later thread's grow, so it starts with room for its work.
  setFlagsFromString('--min-semi-space-size=32');
}
