import { FILTERS, type Filters, SORTS } from '@toolyard/catalog';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '../components/link.tsx';
import { SearchBox } from '../components/search-box.tsx';
import { SearchNotes } from '../components/search-notes.tsx';
import { ServerCard } from '../components/server-card.tsx';
import { StateLink } from '../components/state-link.tsx';
import { catalog } from '../data/catalog.ts';
import { count } from '../format.ts';
import { FilterList } from '../home/filter-list.tsx';
import { NoResults } from '../home/no-results.tsx';
import { Paging } from '../home/paging.tsx';
import {
  all,
  compareHref,
  MAX_COMPARED,
  one,
  type PageProps,
  pageOf,
  serverHref,
} from '../links.ts';
import { LoadRegistry } from '../local/buttons.tsx';

const PAGE_SIZE = 20;
const SORT_TITLES = {
  best: 'Best',
  name: 'Name',
  updated: 'Newest',
  tokens: 'Lightest',
  downloads: 'Popular',
};

export async function generateMetadata({ searchParams }: PageProps): Promise<Metadata> {
  const text = one((await searchParams).q);
  return text
    ? { title: `${text.slice(0, 60)} · Search · Toolyard`, robots: { index: false } }
    : {};
}

export default async function Home({ searchParams }: PageProps): Promise<ReactNode> {
  const parameters = await searchParams;
  const q = one(parameters.q) ?? '';
  const filters: Filters = Object.fromEntries(
    Object.entries(FILTERS).map(([filter, known]) => [
      filter,
      known.filter((value) => all(parameters[filter]).includes(value)),
    ]),
  );
  const sort = SORTS.slice(1).find((known) => known === parameters.sort);
  const page = pageOf(one(parameters.page));
  const { total, hits, counts, ...notes } = catalog().search({
    text: q,
    filters,
    sort,
    offset: (page - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const isFiltered = Object.values(filters).flat().length > 0;

  return (
    <>
      <section className="hero">
        <h1>Find an MCP server</h1>
        <p className="lead">
          See the tools that it really offers, what they cost in context, and a snippet that works
          in your client.
        </p>
        <SearchBox
          path="/"
          text={q}
          kept={{ ...filters, sort }}
          label="Search servers"
          placeholder="A product, task or tool"
          isLive
          autoFocus={page === 1}
        />
      </section>
      <div className="browse">
        {(total > 0 || isFiltered) && <FilterList filters={filters} counts={counts} />}
        <section aria-labelledby="total">
          <LoadRegistry />
          <div className="toolbar">
            <h2 id="total" aria-live="polite" tabIndex={-1}>
              {count(total, 'server')}
            </h2>
            {(q || isFiltered) && page === 1 && hits.length > 1 && (
              <Link rel="nofollow" href={compareHref(hits.map(({ name }) => name))}>
                Compare {hits.length > MAX_COMPARED ? `the first ${MAX_COMPARED}` : 'them'}
              </Link>
            )}
            <nav aria-label="Sort" className="segments">
              {SORTS.map((key) => (
                <StateLink
                  key={key}
                  edit={{ set: { sort: key === 'best' ? undefined : key } }}
                  isCurrent={key === (sort ?? 'best')}
                >
                  {SORT_TITLES[key]}
                </StateLink>
              ))}
            </nav>
          </div>
          <SearchNotes asked={q} notes={notes} />
          <div className="cards">
            {hits.map((hit) => (
              <ServerCard key={hit.name} card={hit} href={serverHref(hit.name)} />
            ))}
          </div>
          {hits.length === 0 && <NoResults q={q} total={total} isFiltered={isFiltered} />}
          {hits.length > 0 && <Paging pages={Math.ceil(total / PAGE_SIZE)} />}
        </section>
      </div>
    </>
  );
}
