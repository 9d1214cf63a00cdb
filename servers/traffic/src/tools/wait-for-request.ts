import { on } from 'node:events';
import { defineTool, plural, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { type Exchange, isStream } from '../records/exchange.ts';
import { detailOf } from '../show/detail.ts';
import {
  getReady,
  method,
  path,
  remarkOnMissedErrors,
  remarkOnUnsearched,
  remarksOnPorts,
  status,
  testOf,
  text,
} from './records.ts';

const MAX_SECONDS = 600;

export const waitForRequest = defineTool({
  name: 'wait_for_request',
  title: 'Wait for a request',
  description:
    'Wait for the next request that matches, while the user acts in the browser, and show it.',
  effect: 'read',
  timeout: MAX_SECONDS + 10,
  input: {
    method,
    path,
    status,
    text,
    after: z
      .int()
      .min(0)
      .optional()
      .describe('Also take one that has already come, with an id above this'),
    // Many clients give up on a call after a minute.
    seconds: z.number().min(0).max(MAX_SECONDS).default(50),
  },
  run: async ({ after, seconds, ...criteria }, context: Context) => {
    const { store, masker, budget, signal, listeners } = context;
    const start = after ?? store.lastId;
    const filter = testOf(criteria, context);
    const matches = (exchange: Exchange): boolean =>
      exchange.id > start && (criteria.path !== undefined || !exchange.isAsset) && filter(exchange);
    await getReady(context);
    if (listeners.every(({ problem }) => problem))
      throw new ToolError(remarksOnPorts(context, false).trim());

    let [found] = store.filter(
      (exchange) => (exchange.duration !== undefined || isStream(exchange)) && matches(exchange),
    );
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), seconds * 1000);
    try {
      if (!found)
        for await (const [exchange] of on(store, 'ready', {
          signal: AbortSignal.any([signal, deadline.signal]),
        })) {
          found = matches(exchange) ? exchange : undefined;
          if (found) break;
        }
    } catch (error) {
      if (!deadline.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
    }
    await store.catchUp();
    // One that hangs is as much an answer as one that ends.
    found ??= store.filter(matches)[0];
    if (found) return detailOf(found, masker, budget);
    const others = plural(Math.max(0, store.lastId - start), 'other request');
    return `No match within ${seconds} s; ${others} came. after=${store.lastId} goes on from here.${store.lastId > start ? remarkOnUnsearched(criteria) : ''}${remarkOnMissedErrors(criteria, context, start)}${remarksOnPorts(context, store.lastId <= start)}`;
  },
});
