import { type Card, cardOf, type Listing, unsetSettingsNote } from '@toolyard/catalog';
import { type CapturedTool, FAILURE_REASONS } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { Badges } from '../components/badges.tsx';
import { EffectCounts } from '../components/effects.tsx';
import { Link } from '../components/link.tsx';
import { StateLink } from '../components/state-link.tsx';
import { count, packageTitle } from '../format.ts';
import { serverHref } from '../links.ts';
import { type Fact, factsToJudge } from '../server/facts.ts';

const SHOWN_TOOLS = 8;

/** One column for each server, and one row for each thing to judge by. */
export function CompareTable({ listings }: { listings: Listing[] }): ReactNode {
  const columns = listings.map((listing) => ({ card: cardOf(listing), cells: cellsOf(listing) }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboard users must be able to reach what scrolls
    <section className="comparison" aria-label="Comparison" tabIndex={0}>
      <table className={`of-${columns.length}`}>
        <thead>
          <tr>
            <td />
            {columns.map(({ card }) => (
              <th key={card.name} scope="col">
                <Link href={serverHref(card.name)} dir="auto">
                  {card.title}
                </Link>
                <div className="titled">
                  <Badges card={card} />
                </div>
                <StateLink
                  className="remove"
                  rel="nofollow"
                  aria-label={`Remove ${card.title}`}
                  edit={{ remove: { s: card.name } }}
                >
                  Remove
                </StateLink>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(columns[0]?.cells ?? {}).map((label) => (
            <tr key={label}>
              <th scope="row">
                <span>{label}</span>
              </th>
              {columns.map(({ card, cells }) => (
                <td key={card.name} dir="auto">
                  {cells[label] ?? <span className="unknown">Not known</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function cellsOf(listing: Listing): Record<string, ReactNode> {
  const card = cardOf(listing);
  const tools = (listing.capabilities ?? listing.lastChecked?.capabilities)?.tools;
  const upTo = card.hasOptionalTools ? 'Up to ' : '';
  const unset = unsetSettingsNote(listing.server);
  return {
    Description: card.description,
    Publisher: card.publisher.words,
    Version: card.version,
    'Ways to install': card.packages.map(packageTitle).join(', ') || 'None',
    Starts: startOf(card),
    'Context cost': card.tokens === undefined ? undefined : upTo + count(card.tokens, 'token'),
    ...Object.fromEntries(factsToJudge(listing).map((fact) => [fact.label, factCell(fact)])),
    Tools: tools && (
      <>
        <Tools tools={tools} />
        {unset && <p className="help">{unset}</p>}
      </>
    ),
  };
}

function startOf({ starts, failure, checkedVersion, failedChecks }: Card): string | undefined {
  if (failure) return `Not when it was tried. ${FAILURE_REASONS[failure]}`;
  if (!starts) return checkedVersion && `Version ${checkedVersion} did, and its tools are shown`;
  return failedChecks.length > 0 ? `Yes, but it failed: ${failedChecks.join(', ')}` : 'Yes';
}

function factCell({ value, isMoot, isWarning }: Fact): ReactNode {
  if (isMoot) return <span className="unknown">It has no package</span>;
  return isWarning ? <span className="warning">{value}</span> : value;
}

function Tools({ tools }: { tools: CapturedTool[] }): ReactNode {
  const names = (part: CapturedTool[]): ReactNode =>
    part.map(({ name }) => <code key={name}>{name}</code>);
  return (
    <>
      {count(tools.length, 'tool')}
      <EffectCounts tools={tools} />
      {names(tools.slice(0, SHOWN_TOOLS))}
      {tools.length > SHOWN_TOOLS && (
        <details>
          <summary>{tools.length - SHOWN_TOOLS} more</summary>
          {names(tools.slice(SHOWN_TOOLS))}
        </details>
      )}
    </>
  );
}
