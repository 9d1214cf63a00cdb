import { factsOf } from '@toolyard/catalog';
import { openCatalog } from '../listings/catalog.ts';
import { count, indent, positiveNumber, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

export async function run({ operands, options }: Invocation<'search'>): Promise<Outcome> {
  using catalog = await openCatalog(options.catalog);
  const { total, hits, correction, caveats } = catalog.search({
    text: operands.join(' '),
    limit: positiveNumber(options.limit, '--limit') ?? 10,
  });
  if (correction) say(`Showing results for: ${correction}\n`, 'yellow');
  for (const caveat of caveats) say(`${caveat}\n`, 'yellow');
  for (const hit of hits) {
    say(hit.name, 'bold');
    say(indent(hit.description));
    say(indent(factsOf(hit).join(' · ')), 'dim');
  }
  if (total > hits.length)
    say(`\n${hits.length} of ${count(total, 'server')}. --limit shows more.`);
  if (total === 0) say('No server matches.');
  return { json: { total, correction, caveats, servers: hits } };
}
