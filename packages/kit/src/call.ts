import type { ServerContext } from '@modelcontextprotocol/server';
import { ToolError } from '@toolyard/host';

const PROGRESS_INTERVAL_MS = 100;

/** What every tool, resource and prompt receives, beside the server's own dependencies. */
export interface CallContext {
  /** Aborts when the client cancels or the deadline passes. */
  signal: AbortSignal;
  /** The most characters that the result may have. */
  budget: number;
  /** Who is calling. Always `local` over stdio. */
  caller: string;
  /** What the client program calls itself, if it says. Nothing vouches for it. */
  client: string | undefined;
  /** Tells the client how far the work is, if it asked. Call it as often as you like. */
  progress: (done: number, total?: number, message?: string) => void;
}

export function progressReporter({ mcpReq }: ServerContext): CallContext['progress'] {
  const progressToken = mcpReq._meta?.progressToken;
  let sentAt = -Infinity;
  let sent = -Infinity;
  return (progress, total, message) => {
    if (progressToken === undefined || progress <= sent) return;
    const now = Date.now();
    if (progress !== total && now - sentAt < PROGRESS_INTERVAL_MS) return;
    sentAt = now;
    sent = progress;
    const params = { progressToken, progress, total, message };
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

interface Deadline {
  seconds: number;
  /** How long work gets, after the deadline, to say for itself whether it took effect. */
  graceMs: number;
}

/** Runs work until it ends, the client cancels or the deadline passes. */
export function withDeadline<T>(
  { seconds, graceMs }: Deadline,
  cancellation: AbortSignal,
  work: (signal: AbortSignal) => T | Promise<T>,
): T | Promise<T> {
  cancellation.throwIfAborted();
  const controller = new AbortController();
  const result = work(controller.signal);
  // Work that finished at once needs no timer and no listener.
  if (!(result instanceof Promise)) return result;

  return new Promise((resolve, reject) => {
    const cancel = (): void => controller.abort(new ToolError('The call was cancelled.'));
    let timer = setTimeout(() => {
      const hint = 'Ask for less at once, or start the server with a higher --timeout.';
      controller.abort(new ToolError(`Timed out after ${seconds} s.`, { hint }));
      const unsure = new ToolError(`Timed out after ${seconds} s, and may still take effect.`);
      timer = setTimeout(reject, graceMs, graceMs > 0 ? unsure : controller.signal.reason);
    }, seconds * 1000);
    cancellation.addEventListener('abort', cancel);
    result
      .then(resolve, (error: unknown) => {
        // Node wraps the reason in an AbortError that does not say why.
        const isAbort = error instanceof Error && error.name === 'AbortError';
        reject(isAbort && controller.signal.aborted ? controller.signal.reason : error);
      })
      .finally(() => {
        clearTimeout(timer);
        cancellation.removeEventListener('abort', cancel);
      });
  });
}
