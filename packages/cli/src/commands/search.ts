import type { Card } from '@toolyard/catalog';
import { openCatalog } from '../listings/catalog.ts';
import { count, indent, positiveNumber, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

export async function run({ operands, options }: Invocation<'search'>): Promise<Outcome> {
  using catalog = openCatalog(options.catalog);
  const { total, hits } = catalog.search({
    text: operands.join(' '),
    limit: positiveNumber(options.limit, '--limit') ?? 10,
  });
  for (const hit of hits) {
    say(hit.name, 'bold');
    say(indent(hit.description));
    say(
      indent(
        [...factsOf(hit), ...(hit.matchedTool ? [`matches ${hit.matchedTool}`] : [])].join(' · '),
      ),
      'dim',
    );
  }
  if (total > hits.length)
    say(`\n${hits.length} of ${count(total, 'server')}. --limit shows more.`);
  if (total === 0) say('No server matches.');
  return { json: { total, servers: hits } };
}

export function factsOf({
  version,
  packages,
  tools,
  tokens,
  isMakers,
  isChecked,
  needsKey,
  status,
}: Card): string[] {
  const facts = [
    version,
    packages.join(', ') || 'nothing to install',
    tools !== undefined && count(tools, 'tool'),
    tokens !== undefined && count(tokens, 'token'),
    isMakers && "maker's own",
    isChecked && 'checked',
    needsKey && 'needs a key',
    status !== 'active' && status,
  ];
  return facts.filter((fact) => fact !== false);
}
