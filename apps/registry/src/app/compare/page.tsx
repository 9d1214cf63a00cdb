import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CompareTable } from '../../compare/table.tsx';
import { SearchBox } from '../../components/search-box.tsx';
import { SearchNotes } from '../../components/search-notes.tsx';
import { ServerCard } from '../../components/server-card.tsx';
import { StateLink } from '../../components/state-link.tsx';
import { catalog } from '../../data/catalog.ts';
import { all, MAX_COMPARED, one, type PageProps, serverHref } from '../../links.ts';

const SUGGESTIONS = 4;

export const metadata: Metadata = {
  title: 'Compare',
  description: 'Two to four MCP servers side by side: publisher, upkeep, cost and tools.',
};

export default async function Compare({ searchParams }: PageProps): Promise<ReactNode> {
  const parameters = await searchParams;
  const asked = [...new Set(all(parameters.s))];
  const listings = asked.flatMap((name) => catalog().listing(name) ?? []).slice(0, MAX_COMPARED);
  const names = listings.map(({ server }) => server.name);
  const leftOut = asked.filter((name) => !names.includes(name));
  const q = one(parameters.q) ?? '';
  const limit = SUGGESTIONS + names.length;
  const { hits, ...notes } = catalog().search({ text: q, limit });
  // With nothing typed, it offers servers like the first.
  const suggestions = (names[0] && !q ? catalog().similar(names[0], limit) : hits)
    .filter(({ name }) => !names.includes(name))
    .slice(0, SUGGESTIONS);

  const adding = names.length < MAX_COMPARED && (
    <section key="adding" className="similar adding">
      <h2>{['Choose the first', 'Choose another'][names.length] ?? 'Add another'}</h2>
      <SearchBox
        path="/compare"
        text={q}
        kept={{ s: names }}
        label="Add a server"
        placeholder="A product, task or tool"
        isLive
      />
      <SearchNotes asked={q} notes={notes} />
      <div className="cards">
        {suggestions.map((card) => (
          <ServerCard
            key={card.name}
            card={card}
            href={serverHref(card.name)}
            action={
              <StateLink
                data-result=""
                rel="nofollow"
                className="button primary"
                aria-label={`Add ${card.title}`}
                edit={{ add: { s: card.name }, set: { q: undefined } }}
                focus="h1"
              >
                Add
              </StateLink>
            }
          />
        ))}
      </div>
      {q && suggestions.length === 0 && <p className="help">No other server matches.</p>}
    </section>
  );
  const table = names.length > 0 && <CompareTable key="table" listings={listings} />;

  return (
    <>
      <h1 tabIndex={-1}>Compare</h1>
      <p className="lead">Two to four servers, side by side.</p>
      {leftOut.length > 0 && (
        <p className="notice">
          Left out, as not listed here or past the limit of {MAX_COMPARED}:{' '}
          {leftOut.join(', ').slice(0, 300)}
          {leftOut.some((name) => name.includes('@')) &&
            '. Compare shows latest versions, so give a name with no @version.'}
        </p>
      )}
      {names.length < 2 ? [adding, table] : [table, adding]}
    </>
  );
}
