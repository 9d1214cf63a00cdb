import { factsOf } from '@toolyard/catalog';
import { defineTool, z } from '@toolyard/kit';
import { catalog } from '../../data/catalog.ts';

function emptyNote(total: number, only: string[] = []): string {
  if (total > 0) return `Nothing at that offset: the last is ${total}.`;
  return only.length > 0
    ? 'No server matches with these filters. Try without `only`.'
    : 'No server matches. Try the name of a product, or fewer words.';
}

export const searchServers = defineTool({
  name: 'search_servers',
  title: 'Search servers',
  description: 'Find MCP servers by product, purpose or tool name. Best first.',
  effect: 'read',
  input: {
    query: z.string().describe('A product or a need, such as "postgres" or "find a cheap flight"'),
    only: z
      .array(z.enum(['checked', 'read-only', 'makers', 'starts']))
      .optional()
      .describe(
        "checked: its tools were captured. starts: from its latest version. read-only: with its default settings, by its own hints. makers: published by the product's maker",
      ),
    limit: z.number().int().min(1).max(50).default(8),
    offset: z.int().min(1).default(1).describe('First result to show, from 1'),
  },
  run: ({ query, only, limit, offset }) => {
    const { total, hits, correction, caveats } = catalog().search({
      text: query,
      filters: { only },
      limit,
      offset: offset - 1,
    });
    const rows = hits.map((hit) => `${hit.name}: ${hit.description}\n  ${factsOf(hit).join(', ')}`);
    if (hits.length === 0) rows.push(emptyNote(total, only));
    rows.unshift(...caveats.map((caveat) => `[${caveat}]`));
    if (correction) rows.unshift(`[Showing results for: ${correction}]`);
    const next = offset + hits.length;
    if (next <= total) rows.push(`[${total - next + 1} more. Go on with offset ${next}.]`);
    return rows.join('\n');
  },
});
