import { cutNotice, defineTool, Page, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { changed, send } from '../proxy/replay.ts';
import { differenceOf } from '../show/difference.ts';
import { lineOf } from '../show/line.ts';
import { exchangeWith, getReady, hasSeveralOrigins, method } from './records.ts';

export const replayRequest = defineTool({
  name: 'replay_request',
  title: 'Replay a request',
  description:
    'Send a request again to its own target, with its real credentials and your changes, and show how the response differs. Masks may stay in a change.',
  effect: 'destroy',
  openWorld: true,
  input: {
    id: z.int().min(1),
    method,
    path: z.string().optional().describe('A new path and query'),
    headers: z
      .array(z.string())
      .optional()
      .describe('"Name: value" sets one, and "Name:" removes it'),
    body: z.string().optional().describe('A whole new body'),
  },
  run: async ({ id, ...changes }, context: Context) => {
    await getReady(context);
    const { store, masker, listeners, signal, budget } = context;
    const original = exchangeWith(id, context);
    // A browser's HAR file has the proxy's address in place of the target's.
    const { upstream } =
      listeners.find(({ upstream }) => upstream.origin === original.origin) ??
      listeners.find(({ address, problem }) => address === original.origin && !problem) ??
      {};
    if (!upstream)
      throw new ToolError(
        `#${id} went to ${original.origin}, which is not a --target of this server.`,
      );
    const outgoing = changed(original, changes, masker);
    const replay = await send(outgoing, { upstream, store, signal, remark: `A replay of #${id}.` });
    await store.catchUp();

    const line = lineOf(replay, masker, hasSeveralOrigins(context));
    if (replay.status === 0) throw new ToolError(line);
    const remarks = outgoing.remark ? [`[${outgoing.remark}]`] : [];
    const page = new Page(budget / 2);
    for (const text of [
      line,
      ...remarks,
      `Against #${id}:`,
      ...differenceOf(original, replay, masker),
    ])
      if (!page.add(text)) break;
    return page.text(() =>
      cutNotice(
        'the first differences',
        `get_request with id=${replay.id} shows the new response.`,
      ),
    );
  },
});
