import type { ServerResponse } from 'node:http';
import type { Quota } from './quotas.ts';

/**
 * Sends a web `Response`. The SDK queues events without limit for a reader that waits, so this
 * never waits: what is unread stays in the socket's buffer, where the quota can see it.
 */
export async function reply(to: ServerResponse, answer: Response, quota?: Quota): Promise<void> {
  if (to.destroyed) return answer.body?.cancel();
  to.statusCode = answer.status;
  for (const [name, value] of answer.headers) if (name !== 'connection') to.setHeader(name, value);
  const reader = answer.body?.getReader();
  const isStream = answer.headers.get('content-type') === 'text/event-stream';
  if (isStream) to.once('close', () => reader?.cancel().catch(() => {}));

  // Corked until the next turn, so that an answer that is ready at once leaves in one packet.
  to.cork();
  const uncork = setImmediate(() => {
    if (isStream && !to.headersSent) to.flushHeaders();
    to.uncork();
  });
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    to.write(part.value);
    quota?.watchBacklog(to, part.value.length);
  }
  clearImmediate(uncork);
  to.end();
}
