import type { Card } from '@toolyard/catalog';
import type { ReactNode } from 'react';
import { ACCESS_TITLES, count, day, packageTitle, shortNumber } from '../format.ts';
import { Badges } from './badges.tsx';
import { Link } from './link.tsx';

interface Props {
  card: Card & { matchedTool?: string | undefined };
  href?: string;
  action?: ReactNode;
  level?: 'h2' | 'h3';
}

export function ServerCard({ card, href, action, level: Heading = 'h3' }: Props): ReactNode {
  const { title, name, description, matchedTool, tools, tokens, packages, isReadOnly } = card;
  const { publisher, access, weeklyDownloads, lastRelease } = card;
  const upTo = card.hasOptionalTools ? 'Up to ' : '';
  return (
    <article className="card">
      <Monogram title={title} />
      <div className="card-body">
        <div className="titled">
          <Heading dir="auto">
            {href ? (
              <Link href={href} data-result={action ? undefined : ''}>
                {title}
              </Link>
            ) : (
              title
            )}
          </Heading>
          <Badges card={card} />
        </div>
        <p className="byline">
          <span>{publisher.words}</span> <span className="identifier">{name}</span>
        </p>
        <p dir="auto">{description}</p>
        {matchedTool && (
          <p className="match">
            Matching tool: <code>{matchedTool}</code>
          </p>
        )}
        <ul className="facts">
          <li>{packages.map(packageTitle).join(', ') || 'Nothing to install'}</li>
          {tools !== undefined && <li>{upTo + count(tools, 'tool')}</li>}
          {tokens !== undefined && <li>{upTo + count(tokens, 'token')}</li>}
          {isReadOnly && <li>Read-only by default</li>}
          {access && <li>{ACCESS_TITLES[access]}</li>}
          {weeklyDownloads !== undefined && (
            <li>{shortNumber(weeklyDownloads)} downloads a week</li>
          )}
          {lastRelease && <li>Last release {day(lastRelease)}</li>}
        </ul>
      </div>
      {action}
    </article>
  );
}

const HUES = 6;

/** Stands in for an icon, which would be a request to a stranger's server. */
export function Monogram({ title }: { title: string }): ReactNode {
  const hue =
    [...title].reduce((sum, character) => sum + (character.codePointAt(0) ?? 0), 0) % HUES;
  return (
    <span className={`monogram hue-${hue}`} aria-hidden="true">
      {/[\p{L}\p{N}]/u.exec(title.replace(/^mcp[-_ ](server[-_ ])?/i, ''))?.[0].toUpperCase()}
    </span>
  );
}
