// A trigger or a full-text index that was made after a step follows its table, and undo fires no trigger.
import { ChangedSince } from '@toolyard/history';
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { fold, showName, unquote } from '../../sql/names.ts';
import { tokensOf } from '../../sql/split.ts';
import { type SchemaObject, tablesWrittenIn } from '../change.ts';
import { followersOf, hashOfObject, objectsOf } from '../objects.ts';
import { sqlOf } from '../shape.ts';
import { moduleOf } from '../virtual-tables.ts';
import type { Attempt } from './attempt.ts';
import { nameObject } from './catalog.ts';
import { fitsText, rebuild } from './full-text.ts';

/** Call before anything is restored, and call the result once all is. */
export function noteLaterFollowers(attempt: Attempt): () => void {
  const { connection, change, remarks } = attempt;
  if (attempt.isTrial) return () => {};
  const known = new Set([...change.knownObjects, ...(change.followers ?? [])]);
  const isLater = ({ sql }: SchemaObject): boolean => !known.has(hashOfObject(sql ?? ''));
  const written = tablesWrittenIn(change.phases);
  const followers = followersOf(connection, written);
  const triggers = followers.filter((one) => one.type === 'trigger' && isLater(one));
  const sources = new Set(
    [
      ...written,
      ...change.phases.flatMap((phase) =>
        phase.kind === 'alter' ? phase.table[attempt.from] : [],
      ),
      ...objectsOf(connection, "type = 'view'").map(({ name }) => name),
    ].map(fold),
  );

  const indexes = followers.filter((index) => {
    if (index.type === 'trigger') return false;
    const { text, source } = moduleOf(index);
    const feeder = triggers.find((trigger) => mentions(trigger, index.name));
    if (text === 'own' || !(feeder || (isLater(index) && sources.has(source ?? '')))) return false;
    if (text === 'external' && fitsText(connection, index)) return true;
    // An old step does not say which triggers it knew.
    if (!feeder || !change.followers) return false;
    throw new ChangedSince(
      `${nameObject(feeder)} has been made since, and feeds ${showName(index.name)}, whose index cannot be made again from its rows`,
    );
  });

  return () => {
    for (const index of indexes) keepInStep(attempt, index);
    if (triggers.length > 0 && change.followers)
      remarks.add(
        `These triggers were made or changed since, and did not fire for the restored rows: ${triggers.map(({ name }) => showName(name)).join(', ')}. Check any other table that they keep up to date.`,
      );
  };
}

function mentions({ sql }: SchemaObject, name: string): boolean {
  return [...tokensOf(sql ?? '')].some((token) => fold(unquote(token)) === fold(name));
}

function keepInStep({ connection, remarks }: Attempt, index: SchemaObject): void {
  if (sqlOf(connection, index.name) !== index.sql || fitsText(connection, index)) return;
  try {
    rebuild(connection, index.name);
  } catch (error) {
    if (!isAboutStatement(error)) throw error;
    throw new ChangedSince(`${nameObject(index)} has been made since, and needs what would go`);
  }
  remarks.add(`The full-text index ${showName(index.name)} was rebuilt to match.`);
}
