import type { Card } from '@toolyard/catalog';
import type { ReactNode } from 'react';
import { count, packageTitle } from '../format.ts';
import { Link } from './link.tsx';

export function Badges({ card }: { card: Card }): ReactNode {
  return (
    <>
      {card.isMakers && (
        <span className="badge makers" title="Its publisher has proven the namespace">
          Maker's own
        </span>
      )}
      {card.isChecked && (
        <span className="badge good" title="It was started, and its tools were captured">
          Checked
        </span>
      )}
      {card.status !== 'active' && (
        <span className="badge bad">{card.status === 'deleted' ? 'Deleted' : 'Deprecated'}</span>
      )}
    </>
  );
}

interface Props {
  card: Card & { matchedTool?: string | undefined };
  href?: string;
  action?: ReactNode;
  level?: 'h2' | 'h3';
}

export function ServerCard({ card, href, action, level: Heading = 'h3' }: Props): ReactNode {
  const { title, name, description, matchedTool, tools, tokens, packages, needsKey, isReadOnly } =
    card;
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
        <p className="identifier">{name}</p>
        <p dir="auto">{description}</p>
        {matchedTool && (
          <p className="match">
            Matching tool: <code>{matchedTool}</code>
          </p>
        )}
        <ul className="facts">
          <li>{packages.map(packageTitle).join(', ') || 'Nothing to install'}</li>
          {tools !== undefined && <li>{count(tools, 'tool')}</li>}
          {tokens !== undefined && <li>{count(tokens, 'token')}</li>}
          {isReadOnly && <li>Read-only</li>}
          {needsKey && <li>Needs a key</li>}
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
