import { ChangedSince } from '@toolyard/history';
import { fold, showName, unquote } from '../../sql/names.ts';
import { tokensOf } from '../../sql/split.ts';
import type { SchemaObject } from '../change.ts';
import { hashOfObject, objectsOf } from '../objects.ts';
import type { Attempt } from './attempt.ts';

/** Triggers have names of their own. All other objects share theirs. */
const idOf = ({ type, name }: Pick<SchemaObject, 'type' | 'name'>): string =>
  `${type === 'trigger'} ${fold(name)}`;

export const nameObject = ({ type, name }: SchemaObject): string => `the ${type} ${showName(name)}`;

/** The schema as it is, for checking that nothing later stands in the way. */
export class Catalog {
  readonly objects: SchemaObject[];
  readonly #byId: Map<string, SchemaObject>;
  readonly #known: Set<string>;

  constructor({ connection, change }: Attempt) {
    this.objects = objectsOf(connection);
    this.#byId = new Map(this.objects.map((object) => [idOf(object), object]));
    this.#known = new Set(change.knownObjects);
  }

  find(object: Pick<SchemaObject, 'type' | 'name'>): SchemaObject | undefined {
    return this.#byId.get(idOf(object));
  }

  /** The object with its present position, which a VACUUM may have changed. */
  unchanged(object: SchemaObject): SchemaObject {
    const now = this.find(object);
    if (now?.sql === object.sql) return now;
    throw new ChangedSince(
      `${nameObject(object)} has been ${now ? 'changed' : 'dropped or renamed'} since`,
    );
  }

  assertFree(object: SchemaObject): void {
    const other = this.find(object);
    if (other) throw new ChangedSince(`${nameObject(other)} has been made since`);
  }

  /** Refuses if an object that is not among `handled` needs some tables or views, or some columns of them. */
  assertUnneeded(handled: SchemaObject[], tables: string[], columns?: string[]): void {
    if (tables.length === 0) return;
    const positions = new Set(handled.map(({ position }) => position));
    const names = new Set(tables.map(fold));
    for (const object of this.objects) {
      const belongs = names.has(fold(object.table));
      const isLater = object.sql !== null && !this.#known.has(hashOfObject(object.sql));
      if (positions.has(object.position) || !(isLater || (belongs && !columns))) continue;
      const words = [...tokensOf(object.sql ?? '')].map((token) => fold(unquote(token)));
      const isNamed = (word: string, at: number): boolean =>
        names.has(word) &&
        (object.type === 'view' || object.type === 'trigger' || words[at - 1] === 'references');
      if (
        (belongs || words.some(isNamed)) &&
        (columns?.some((name) => words.includes(fold(name))) ?? true)
      )
        throw new ChangedSince(
          `${nameObject(object)} has been made since, and needs what would go`,
        );
    }
  }
}
