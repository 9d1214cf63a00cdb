import { doubtOnPath, outlineJson, selectJson } from '@toolyard/documents/json';
import { interruptible } from '@toolyard/host';
import { clip, cutNotice, defineTool, notice, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { type Exchange, pathOf } from '../records/exchange.ts';
import type { Criteria } from '../records/filter.ts';
import { splitAddress, splitRoute } from '../records/origins.ts';
import { maskedBody, messagesOf, PARTS, type Part, remarksOnBody } from '../show/bodies.ts';
import { detailOf } from '../show/detail.ts';
import {
  addressesOf,
  exchangeWith,
  getReady,
  method,
  path,
  remarkOnDropped,
  remarkOnMissedErrors,
  remarkOnUnsearched,
  remarksOnPorts,
  status,
  testOf,
} from './records.ts';

const NOTICE_ROOM = 400;
const MAX_SELECTION_MS = 5000;

export const getRequest = defineTool({
  name: 'get_request',
  title: 'Show a request',
  description:
    'Show one request and its response, with headers, bodies and timings: by id, or the last that matches.',
  effect: 'read',
  input: {
    id: z.int().min(1).optional(),
    method,
    path,
    status,
    part: z.enum(PARTS).optional().describe('Only this body, whole'),
    selector: z.string().optional().describe('A JSONPath into that body; by default the response'),
    outline: z.boolean().optional().describe('The shape of its JSON'),
    start_index: z.int().min(0).optional(),
  },
  run: async ({ id, part, selector, outline, start_index = 0, ...criteria }, context: Context) => {
    await getReady(context);
    const { masker, budget } = context;
    const exchange = id === undefined ? lastMatch(criteria, context) : exchangeWith(id, context);
    const missed = id === undefined ? remarkOnMissedErrors(criteria, context, exchange.id) : '';
    if (!part && !selector && !outline && !start_index)
      return detailOf(exchange, masker, budget) + missed + remarksOnPorts(context, false);

    const side = part ?? 'response';
    const isSelection = selector || outline;
    const messages = !isSelection && side === 'response' && messagesOf(exchange, masker);
    const body = messages ? messages.join('\n') : maskedBody(exchange, side, masker);
    const text = isSelection ? selected(exchange, side, body, selector, outline) : body;
    const doubt = selector && doubtOnPath(body, selector);
    if (start_index > 0 && start_index >= text.length)
      throw new ToolError(`There are only ${text.length} characters.`);
    const shown = clip(text.slice(start_index), Math.max(budget / 2, budget - NOTICE_ROOM));
    const end = start_index + shown.length;
    const cut =
      end < text.length
        ? cutNotice(
            `characters ${start_index}-${end} of ${text.length}`,
            `Go on with id=${exchange.id} and start_index=${end}.`,
          )
        : '';
    const remarks = [
      ...(id === undefined ? [`From #${exchange.id}.`] : []),
      ...remarksOnBody(exchange, side),
      ...(doubt ? [doubt] : []),
    ];
    return (shown || `[The ${side} has no text.]`) + remarks.map(notice).join('') + missed + cut;
  },
});

/** `/api/users` means that very path, and only failing that one which contains it. */
function lastMatch(criteria: Criteria, context: Context): Exchange {
  const { store } = context;
  const matches = testOf(criteria, context);
  const wanted =
    criteria.path && splitAddress(splitRoute(criteria.path).address, addressesOf(context)).path;
  const routeEnd = ` ${wanted}`;
  const isExact = (exchange: Exchange): boolean =>
    pathOf(exchange) === wanted || exchange.url === wanted || exchange.route.endsWith(routeEnd);
  const found =
    (wanted && store.findLast((exchange) => isExact(exchange) && matches(exchange))) ||
    store.findLast((exchange) => (wanted || !exchange.isAsset) && matches(exchange));
  if (found) return found;
  throw new ToolError(
    `No recorded request matches.${remarkOnUnsearched(criteria)}${remarkOnMissedErrors(criteria, context)}${remarkOnDropped(store)}${remarksOnPorts(context, true)}`,
  );
}

function selected(
  exchange: Exchange,
  part: Part,
  json: string,
  selector?: string,
  outline?: boolean,
): string {
  if (!exchange[part].isWhole || !json)
    throw new ToolError(
      `The ${part} has no whole JSON to select from. ${remarksOnBody(exchange, part).join(' ')}`,
      exchange[part].isCut && exchange[part].origin === 'wire'
        ? { hint: '--keep-body sets how much is kept.' }
        : {},
    );
  if (/^\s*</.test(json))
    throw new ToolError(`The ${part} is HTML or XML, and selector and outline are for JSON.`, {
      hint: `part="${part}" gives its text.`,
    });
  const select = (): string =>
    outline ? outlineJson(json, selector) : selectJson(json, selector as string).join('\n');
  // The proxy waits while this runs.
  return interruptible(
    select,
    MAX_SELECTION_MS,
    () => new ToolError('The JSONPath takes too long.'),
  )(undefined);
}
