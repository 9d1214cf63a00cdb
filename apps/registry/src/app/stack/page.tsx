import { captureFlagsOf, cardOf } from '@toolyard/catalog';
import { MAX_SERVERS, readItem } from '@toolyard/clients/team';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { catalog } from '../../data/catalog.ts';
import { installableOf } from '../../data/installable.ts';
import { origin, project } from '../../data/project.ts';
import { attempt } from '../../install/resolve.ts';
import { one, type PageProps } from '../../links.ts';
import type { Entry } from '../../stack/entry.ts';
import { StackView } from '../../stack/stack-view.tsx';
import { headOf, wordsOfAddress } from '../../stack/words.ts';

const SUGGESTIONS = 4;

export const metadata: Metadata = {
  title: 'Stack',
  description: 'Several MCP servers in one config, with their context cost and colliding tools.',
};

export default async function Stack({ searchParams }: PageProps): Promise<ReactNode> {
  const parameters = { ...(await searchParams) };
  const heads = wordsOfAddress(parameters).shown.slice(0, MAX_SERVERS).map(headOf);
  const { hits, correction, caveats } = catalog().search({
    text: one(parameters.q) ?? '',
    limit: SUGGESTIONS,
  });
  const suggested = hits.map(({ name }) => name);
  const entries = [...new Set([...heads, ...suggested])].map(
    async (head): Promise<[string, Entry | string]> => [head, await entryOf(head)],
  );
  const cli = project.repository ? `${project.scope}/cli` : undefined;
  return (
    <>
      <h1>Stack</h1>
      <p className="lead">
        Pick several servers, and get one config, their total context cost and any tool names that
        collide.
      </p>
      <StackView
        parameters={parameters}
        entries={await Promise.all(entries)}
        suggested={suggested}
        notes={{ correction, caveats }}
        site={{ origin: await origin(), cli }}
      />
    </>
  );
}

/** The server that `NAME[@VERSION]` names, or why there is none. */
async function entryOf(head: string): Promise<Entry | string> {
  const { value: item, refusal = '' } = attempt(() => readItem(head));
  if (!item) return refusal;
  const listing = catalog().listing(item.listing, item.version);
  if (!listing) return `${item.version ? 'This version' : 'It'} is not listed here.`;
  if (listing.status === 'deleted') return 'It was deleted from its registry.';
  const capabilities = listing.capabilities ?? listing.lastChecked?.capabilities;
  return {
    card: cardOf(listing),
    installable: await installableOf(listing),
    captureFlags: captureFlagsOf(listing),
    tools: capabilities?.tools.map(({ name }) => name),
  };
}
