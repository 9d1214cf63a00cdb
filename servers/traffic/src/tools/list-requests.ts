import { cutNotice, defineTool, notice, Page, plural, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { isSearchedWhole } from '../records/exchange.ts';
import { lineOf } from '../show/line.ts';
import {
  assets,
  getReady,
  hasSeveralOrigins,
  method,
  path,
  remarkOnDropped,
  remarkOnMissedErrors,
  remarkOnUnsearched,
  remarksOnPorts,
  since,
  status,
  testOf,
  text,
} from './records.ts';

export const listRequests = defineTool({
  name: 'list_requests',
  title: 'List requests',
  description:
    'List recorded requests, newest first: id, time, method, path, status, duration and size.',
  effect: 'read',
  input: {
    method,
    path,
    status,
    since,
    until: z.string().optional(),
    min_ms: z.number().min(0).optional().describe('Only those that took this long'),
    text,
    assets,
    limit: z.int().min(1).max(1000).default(30),
    before: z.int().min(1).optional().describe('Only ids below this'),
  },
  run: async ({ assets, limit, before, text, ...criteria }, context: Context) => {
    await getReady(context);
    const { store, masker, budget } = context;
    const [matches, hasText] = [testOf(criteria, context), testOf({ text }, context)];
    const page = new Page(budget);
    const ids: number[] = [];
    let [folded, partial] = [0, 0];
    const next = store.findLast((exchange) => {
      if (!matches(exchange)) return false;
      const isFolded = exchange.isAsset && !assets;
      if (isFolded) folded++;
      else if (hasText(exchange)) {
        if (ids.length === limit || !page.add(lineOf(exchange, masker, hasSeveralOrigins(context))))
          return true;
        ids.push(exchange.id);
      } else if (!isSearchedWhole(exchange)) partial++;
      return false;
    }, before);

    const onCut = (shown: number): string =>
      cutNotice(`the newest ${shown}`, `Go on with before=${ids[shown - 1] ?? before}.`);
    const footer = [
      ids.length === 0 &&
        (store.count > 0
          ? `No match among ${plural(store.count, 'request')}.`
          : 'Nothing has been recorded.'),
      next && !page.isCut && onCut(ids.length),
      folded > 0 &&
        notice(
          `${plural(folded, 'static asset')} ${text ? 'not searched' : 'folded'}; assets=true includes them.`,
        ),
      ids.length === 0 && remarkOnUnsearched({ ...criteria, text }),
      partial > 0 &&
        notice(`The bodies of ${plural(partial, 'other request')} could be searched only in part.`),
      !before && remarkOnMissedErrors({ ...criteria, text }, context),
      !next && remarkOnDropped(store),
      remarksOnPorts(context, ids.length === 0),
    ];
    return page.text(onCut, footer.filter(Boolean).join(''));
  },
});
