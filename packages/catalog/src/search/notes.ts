// The sentences that say where results are not what was asked for.
import type { Card } from '../card.ts';
import type { Unmentioned } from './mentions.ts';
import type { ReadQuery } from './query.ts';

const NEAREST = 'These are the nearest, and may not do what you want.';

const quoted = (words: string[], joint: string): string =>
  words.map((word) => `“${word}”`).join(joint);

export function unmentionedNotes({ absent, apart }: Unmentioned): string[] {
  if (absent.length > 0) return [`No server mentions ${quoted(absent, ' or ')}. ${NEAREST}`];
  if (apart.length === 0) return [];
  return [
    `No server has ${quoted(apart, ' and ')} together in its title, description or tool names. ${NEAREST}`,
  ];
}

/** The correction that is shown has one word for each slip, though several may be as near. */
export const slipNotes = ({ words }: ReadQuery): string[] =>
  words
    .filter(({ otherCorrections }) => otherCorrections.length > 0)
    .map(
      ({ text, otherCorrections }) =>
        `“${text}” was also read as ${quoted(otherCorrections, ' and ')}.`,
    );

export const filteredNote = ({ name, checkedVersion }: Card): string =>
  `The filters leave out the best match, ${name}${checkedVersion ? '' : ', whose tools have not been seen'}.`;

export const unsortedNotes = (hits: Card[]): string[] =>
  hits.every(({ weeklyDownloads }) => weeklyDownloads === undefined)
    ? ['The downloads of these servers are not known, so they are not in order of popularity.']
    : [];
