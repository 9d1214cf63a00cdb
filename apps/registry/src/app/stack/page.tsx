import { cardOf } from '@toolyard/catalog';
import { collisionsOf, TOKENIZER } from '@toolyard/manifest';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Copyable } from '../../components/copyable.tsx';
import { CostChart } from '../../components/cost-chart.tsx';
import { Link } from '../../components/link.tsx';
import { SearchBox } from '../../components/search-box.tsx';
import { ServerCard } from '../../components/server-card.tsx';
import { RememberStack } from '../../components/stack-link.tsx';
import { catalog } from '../../data/catalog.ts';
import { installableOf } from '../../data/installable.ts';
import { origin } from '../../data/project.ts';
import { count } from '../../format.ts';
import { InstallPanel } from '../../install/install-panel.tsx';
import { all, href, one, type PageProps, serverHref } from '../../links.ts';

const MAX_SERVERS = 30;
const SUGGESTIONS = 4;

export const metadata: Metadata = {
  title: 'Stack',
  description: 'Several MCP servers in one config, with their context cost and colliding tools.',
};

export default async function Stack({ searchParams }: PageProps): Promise<ReactNode> {
  const parameters = await searchParams;
  const asked = [...new Set(all(parameters.s))];
  const listings = asked.slice(0, MAX_SERVERS).flatMap((name) => catalog().listing(name) ?? []);
  const cards = listings.map(cardOf);
  const names = cards.map(({ name }) => name);
  const leftOut = asked.filter((name) => !names.includes(name));

  const q = one(parameters.q) ?? '';
  const wanted =
    q || names.length === 0
      ? catalog().search({ text: q, limit: SUGGESTIONS + names.length }).hits
      : [];
  const suggestions = wanted.filter(({ name }) => !names.includes(name)).slice(0, SUGGESTIONS);
  const measured = cards.flatMap(({ title, tokens }) =>
    tokens === undefined ? [] : [{ label: title, tokens }],
  );
  const unmeasured = cards.filter(({ tokens }) => tokens === undefined).map(({ title }) => title);
  const collisions = collisionsOf(
    listings.map((listing) => ({
      name: cardOf(listing).title,
      tools: listing.capabilities?.tools.map(({ name }) => name) ?? [],
    })),
  );

  return (
    <>
      <RememberStack names={names.join(' ')} resumes={'resume' in parameters} />
      <h1>Stack</h1>
      <p className="lead">
        Pick several servers, and get one config, their total context cost and any tool names that
        collide.
      </p>
      {leftOut.length > 0 && (
        <p className="notice">
          Left out, as not listed here or past the limit of {MAX_SERVERS}:{' '}
          {leftOut.join(', ').slice(0, 300)}
        </p>
      )}
      <div className="columns">
        <div>
          <section>
            <SearchBox
              path="/stack"
              text={q}
              kept={{ s: names }}
              label="Add a server"
              placeholder="Add a server"
              isLive
            />
            <h2 className="hidden">Servers to add</h2>
            <div className="cards">
              {suggestions.map((hit) => (
                <ServerCard
                  key={hit.name}
                  card={hit}
                  href={serverHref(hit.name)}
                  action={
                    <Link
                      data-result=""
                      scroll={false}
                      className="button primary"
                      aria-label={`Add ${hit.title}`}
                      href={href('/stack', { s: [...names, hit.name] })}
                    >
                      Add
                    </Link>
                  }
                />
              ))}
            </div>
            {q && suggestions.length === 0 && <p className="help">No other server matches.</p>}
          </section>
          {cards.length > 0 && (
            <>
              <section>
                <h2>{count(cards.length, 'server')}</h2>
                <div className="cards">
                  {cards.map((card) => (
                    <ServerCard
                      key={card.name}
                      card={card}
                      href={serverHref(card.name)}
                      action={
                        <Link
                          scroll={false}
                          className="button"
                          aria-label={`Remove ${card.title}`}
                          href={href('/stack', { s: names.filter((name) => name !== card.name) })}
                        >
                          Remove
                        </Link>
                      }
                    />
                  ))}
                </div>
              </section>
              <section>
                <h2>
                  Context cost:{' '}
                  {measured.length === 0
                    ? 'not known'
                    : `${unmeasured.length > 0 ? 'at least ' : ''}${count(
                        measured.reduce((sum, { tokens }) => sum + tokens, 0),
                        'token',
                      )}`}
                </h2>
                <p className="help">
                  Counted with {TOKENIZER}.
                  {unmeasured.length > 0 &&
                    ` The tools of ${unmeasured.join(', ')} have not been seen, so they count neither here nor below.`}
                </p>
                {measured.length > 0 && <CostChart label="Tokens per server" bars={measured} />}
              </section>
              <section>
                <h2>Colliding tool names</h2>
                <p className="help">
                  {collisions.length === 0
                    ? 'None.'
                    : 'Some clients keep only one tool of a name, and a model may call the wrong one.'}
                </p>
                <ul className="rows">
                  {collisions.map(([tool, owners]) => (
                    <li key={tool}>
                      <code>{tool}</code> <span className="about">{owners.join(' and ')}</span>
                    </li>
                  ))}
                </ul>
                <Copyable
                  label="Link"
                  caption="Share this stack"
                  text={(await origin()) + href('/stack', { s: names })}
                />
              </section>
            </>
          )}
        </div>
        {listings.length > 0 ? (
          <InstallPanel
            servers={await Promise.all(listings.map(installableOf))}
            parameters={parameters}
          />
        ) : (
          <div className="empty">
            <h2>Your stack is empty</h2>
            <p>Add a server, and its config appears here.</p>
          </div>
        )}
      </div>
    </>
  );
}
