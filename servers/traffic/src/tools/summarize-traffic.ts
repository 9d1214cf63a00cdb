import { cutNotice, defineTool, notice, Page, plural, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { REPEAT_SECONDS } from '../records/routes.ts';
import { summariesOf } from '../show/summary.ts';
import {
  assets,
  getReady,
  hasSeveralOrigins,
  method,
  path,
  remarkOnDoubted,
  remarkOnDropped,
  remarksOnPorts,
  since,
  testOf,
} from './records.ts';

export const summarizeTraffic = defineTool({
  name: 'summarize_traffic',
  title: 'Summarize traffic',
  description: `For each route: calls, errors, median and slowest time, and repeats of the same call within ${REPEAT_SECONDS} s.`,
  effect: 'read',
  input: { method, path, since, assets, limit: z.int().min(1).max(1000).default(40) },
  run: async ({ assets, limit, ...criteria }, context: Context) => {
    await getReady(context);
    const { store, masker, budget } = context;
    const all = store.filter(testOf(criteria, context));
    const matching = all.filter(({ isReplay }) => !isReplay);
    const replays = all.length - matching.length;
    const exchanges = matching.filter(({ isAsset }) => assets || !isAsset);
    const [total, folded] = [exchanges.length, matching.length - exchanges.length];
    const withOrigin = hasSeveralOrigins(context);
    const routes = summariesOf(exchanges, withOrigin);

    const page = new Page(budget);
    page.add(
      `${plural(total, 'request')} on ${plural(routes.length, 'route')}, those with errors first:`,
    );
    for (const summary of routes.slice(0, limit))
      if (!page.add(summary.line(masker, withOrigin))) break;
    const onCut = (lines: number): string =>
      cutNotice(`${lines - 1} of ${routes.length} routes`, 'Raise limit, or give a path.');
    const footer = [
      routes.length > limit && !page.isCut && onCut(limit + 1),
      folded > 0 && notice(`${plural(folded, 'static asset')} folded; assets=true includes them.`),
      replays > 0 && notice(`${plural(replays, 'replay')} not counted.`),
      remarkOnDoubted(exchanges),
      remarkOnDropped(store),
      remarksOnPorts(context, total === 0),
    ];
    return page.text(onCut, footer.filter(Boolean).join(''));
  },
});
