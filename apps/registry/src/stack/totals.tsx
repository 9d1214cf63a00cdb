import { collisionsOf, TOKENIZER } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { CostChart } from '../components/cost-chart.tsx';
import { count } from '../format.ts';
import type { Entry } from './entry.ts';

/** What a stack's tools cost together, and the names that they share. */
export function Totals({ entries }: { entries: Entry[] }): ReactNode {
  const measured = entries.flatMap(({ card, captureFlags }) => {
    const tokens = captureFlags?.tokensWithout ?? card.tokens;
    return tokens === undefined ? [] : [{ label: card.title, tokens }];
  });
  const flagNotes = entries.flatMap(({ card: { title, tokens = 0 }, captureFlags }) => {
    if (!captureFlags) return [];
    return captureFlags.tokensWithout === undefined
      ? `${title} was counted with “${captureFlags.flags}”, and may differ without it.`
      : `With “${captureFlags.flags}”, ${title} takes ${count(tokens, 'token')}.`;
  });
  const total = count(
    measured.reduce((sum, { tokens }) => sum + tokens, 0),
    'token',
  );
  const unseen = entries.filter(({ tools }) => !tools).map(({ card }) => card.title);
  const older = entries
    .filter(({ card }) => card.checkedVersion && card.checkedVersion !== card.version)
    .map(({ card }) => `${card.title} ${card.checkedVersion}`);
  const collisions = collisionsOf(
    entries.map(({ card, tools = [] }) => ({ name: card.title, tools })),
  );
  const doubts = [
    unseen.length > 0 && `The tools of ${unseen.join(', ')} have not been seen.`,
    older.length > 0 && `This goes by the last version that was checked: ${older.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const verdict =
    collisions.length > 0
      ? `${unseen.length > 0 ? 'at least ' : ''}${collisions.length}`
      : unseen.length > 0
        ? 'not known'
        : 'none';
  return (
    <>
      <section>
        <h2>
          Context cost:{' '}
          {measured.length === 0
            ? 'not known'
            : `${measured.length < entries.length ? 'at least ' : ''}${total}`}
        </h2>
        <p className="help">
          {measured.length > 0 &&
            `Counted with ${TOKENIZER}, for each server's default settings. Your options may change its tools.`}{' '}
          {[...flagNotes, doubts].join(' ')}
        </p>
        {measured.length > 0 && <CostChart label="Tokens per server" bars={measured} />}
      </section>
      <section>
        <h2>Colliding tool names: {verdict}</h2>
        <p className="help">
          Some clients keep only one tool of a name, and a model may call the wrong one. {doubts}
        </p>
        {collisions.length > 0 && (
          <ul className="rows">
            {collisions.map(([tool, owners]) => (
              <li key={tool}>
                <code>{tool}</code> <span className="about">{owners.join(' and ')}</span>
              </li>
            ))}
          </ul>
        )}
      </section>
    </>
  );
}
