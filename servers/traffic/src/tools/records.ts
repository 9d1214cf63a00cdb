// What the tools share: their filters, and what they must say of the records as a whole.
import { notice, plural, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { Exchange } from '../records/exchange.ts';
import { type Criteria, filterOf, type Test } from '../records/filter.ts';
import type { Addresses } from '../records/origins.ts';
import type { Store } from '../records/store.ts';

export const method = z.string().optional();
export const path = z.string().optional().describe('A part of the path and query; * is any text');
export const status = z.coerce.string().optional().describe('404, 5xx, error or pending');
export const since = z.string().optional().describe('30s, 5m, 14:30 or a date');
export const text = z.string().optional().describe('In a body or message, in any case');
export const assets = z.boolean().optional().describe('Also scripts, styles, images and fonts');

/** Every tool begins with this. */
export async function getReady({ listeners, store }: Context): Promise<void> {
  await Promise.all(listeners.map((listener) => listener.open()));
  await store.catchUp();
}

export const addressesOf = ({ store, listeners }: Context): Addresses => [
  ...[...store.origins].map((origin): Addresses[number] => [origin, origin]),
  ...listeners.flatMap(
    ({ address, upstream: { origin } }): Addresses => [
      [origin, origin],
      [address, origin],
    ],
  ),
];

export const testOf = (criteria: Criteria, context: Context): Test =>
  filterOf(criteria, context.masker, addressesOf(context));

/** What is not being recorded and, where an answer is empty, how to record more. */
export function remarksOnPorts({ listeners }: Context, isEmpty: boolean): string {
  const lines = listeners.flatMap(({ problem }) => problem ?? []);
  const open = listeners.filter(({ problem }) => !problem);
  if (isEmpty && open.length > 0)
    lines.push(
      `Only what is opened at ${open.map(({ address }) => address).join(', ')} is recorded, not at ${open.map(({ upstream }) => upstream.origin).join(', ')}.`,
    );
  return lines.map(notice).join('');
}

/** For a search that found nothing. It is said whatever is masked, so that it tells nothing of a credential. */
export function remarkOnUnsearched({ text, path }: Criteria): string {
  if (text) return notice('text does not search headers, addresses or masked values.');
  return path ? notice('path does not search masked values.') : '';
}

export const remarkOnDropped = ({ dropped }: Store): string =>
  dropped > 0
    ? notice(`The oldest ${plural(dropped, 'request is', 'requests are')} no longer kept.`)
    : '';

const MOST_DOUBTED = 10;

/** Apps report errors in more ways than can be known. */
export function remarkOnDoubted(exchanges: Exchange[]): string {
  const ids = exchanges.flatMap(({ id, mayHaveFailed }) => (mayHaveFailed ? `#${id}` : []));
  if (ids.length === 0) return '';
  const newest = ids.slice(-MOST_DOUBTED).reverse().join(', ');
  return notice(
    `Not counted as errors: ${plural(ids.length, 'answer')} with a status under 400 whose body may report one (${newest}${ids.length > MOST_DOUBTED ? ', …' : ''}).`,
  );
}

/** For a search for errors: those above the id `after` that it may have missed. */
export function remarkOnMissedErrors(criteria: Criteria, context: Context, after = 0): string {
  if (!/error/i.test(criteria.status ?? '')) return '';
  const matches = testOf({ ...criteria, status: undefined }, context);
  return remarkOnDoubted(
    context.store.filter(
      (exchange) => exchange.mayHaveFailed && exchange.id > after && matches(exchange),
    ),
  );
}

/** Whether a path alone would leave open where a request went. */
export const hasSeveralOrigins = ({ store }: Context): boolean => store.origins.size > 1;

export function exchangeWith(id: number, context: Context): Exchange {
  const { store } = context;
  const exchange = store.get(id);
  if (exchange) return exchange;
  const kept =
    store.count > 0
      ? `The records go from #${store.dropped + 1} to #${store.lastId}.`
      : 'Nothing has been recorded.';
  throw new ToolError(
    `#${id} ${id <= store.dropped ? 'is no longer kept' : 'does not exist'}. ${kept}${remarksOnPorts(context, store.count === 0)}`,
  );
}
