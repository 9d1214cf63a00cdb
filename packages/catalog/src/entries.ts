// What the registry API sends. Entries are stored as its JSON, and go out as bytes without being decoded.
import type { Database, Statement } from 'better-sqlite3';
import { readCursor, writeCursor } from './cursor.ts';
import type { Found } from './search/search.ts';

/** The key under which the API gives what the official format has no field for. */
export const CATALOG_META = 'io.github.toolyard/catalog';

export interface EntryFilter {
  /** `latest`, or one exact version. */
  version?: string | undefined;
  /** In the form of `toISOString`. */
  updatedSince?: string | undefined;
  includeDeleted?: boolean | undefined;
}

export interface EntryQuery extends EntryFilter {
  limit: number;
  cursor?: string | undefined;
  search?: string | undefined;
}

export interface Entries {
  /** Their JSON, with commas between. */
  json: Buffer<ArrayBuffer>;
  count: number;
  nextCursor?: string | undefined;
  search?: SearchNotes;
}

/** How a page differs from the official API's, whose `search` gives only names that have the text. */
export interface SearchNotes extends Omit<Found, 'ranking'> {
  /** The servers on this page whose names lack the text. */
  related: string[];
}

/** The versions that pass a filter, whose parameters `bind` gives. */
export const WANTED = `(:version IS NULL OR version = :version OR :version = 'latest' AND is_latest)
  AND updated_at > :since AND (:deleted OR status <> 'deleted')`;
const NEWEST_FIRST = 'versions.id';

export function bind({ version, updatedSince, includeDeleted }: EntryFilter): object {
  return { version: version ?? null, since: updatedSince ?? '', deleted: Number(!!includeDeleted) };
}

/** Servers in order: each by its id in the search index, or by its name where it has none. */
interface Servers {
  length: number;
  slice(start: number, end: number): (number | string)[];
}

function followedBy(ranking: Found['ranking'], names: string[]): Servers {
  const past = (place: number): number => Math.max(0, place - ranking.length);
  return {
    length: ranking.length + names.length,
    slice: (start, end) => [...ranking.slice(start, end), ...names.slice(past(start), past(end))],
  };
}

export class EntryReader {
  readonly #ofName: Statement;
  readonly #after: Statement;
  readonly #ofServers: Statement;
  readonly #cursorOf: Statement;
  readonly #namesOf: Statement;
  readonly #joined: Statement;
  readonly #deletedNames: Statement;
  #deleted: string[] | undefined;

  constructor(database: Database) {
    const values = (sql: string): Statement => database.prepare(sql).pluck();
    this.#ofName = values(
      `SELECT id FROM versions WHERE name = :name AND ${WANTED} ORDER BY ${NEWEST_FIRST}`,
    );
    this.#after = values(
      `SELECT id FROM versions WHERE (name, version) > (:name, :after) AND ${WANTED}
       ORDER BY name, version LIMIT :limit`,
    );
    this.#ofServers = database
      .prepare(
        `SELECT given.key, versions.id FROM json_each(:servers) AS given
         CROSS JOIN versions ON versions.name = coalesce((SELECT name FROM servers WHERE id = given.value), given.value)
         WHERE ${WANTED} ORDER BY given.rowid, ${NEWEST_FIRST}`,
      )
      .raw();
    // A name holds no colon, so the cursor outlasts a rebuild.
    this.#cursorOf = values("SELECT name || ':' || version FROM versions WHERE id = ?");
    this.#namesOf = values(
      'SELECT DISTINCT name FROM json_each(?) AS given CROSS JOIN versions ON versions.id = given.value',
    );
    this.#deletedNames = values(
      'SELECT name FROM versions EXCEPT SELECT name FROM servers ORDER BY name',
    );
    // CROSS JOIN keeps the order of the list.
    this.#joined = values(
      `SELECT CAST(coalesce(group_concat(entry), '') AS BLOB)
       FROM json_each(?) AS given CROSS JOIN versions ON versions.id = given.value`,
    );
  }

  /** One server's, newest first. */
  of(name: string, filter: EntryFilter): Entries {
    return this.#read(this.#ofName.all({ name, ...bind(filter) }) as number[]);
  }

  byName({ limit, cursor, ...filter }: EntryQuery): Entries {
    const [name = '', after = ''] = readCursor(cursor, /^([^:]+\/[^:]+):(.*)$/s);
    const ids = this.#after.all({ name, after, limit: limit + 1, ...bind(filter) }) as number[];
    const next = ids.length > limit ? (this.#cursorOf.get(ids[limit - 1]) as string) : undefined;
    return this.#read(ids.slice(0, limit), next);
  }

  byRank({ ranking, correction, caveats }: Found, query: EntryQuery): Entries {
    const part = query.search?.trim().toLowerCase() ?? '';
    const deleted = query.includeDeleted ? this.#deletedWith(part) : [];
    const { ids, next } = this.#pageOf(followedBy(ranking, deleted), query);
    // The caveats say that no server has the words, which a deleted one's name does.
    const notes = { correction, caveats: deleted.length > 0 ? [] : caveats };
    const names = this.#namesOf.all(JSON.stringify(ids)) as string[];
    const related = names.filter((name) => !name.toLowerCase().includes(part));
    return { ...this.#read(ids, next), search: { related, ...notes } };
  }

  /** A server whose every version is deleted is not in the search index, so only its name can match. */
  #deletedWith(part: string): string[] {
    this.#deleted ??= this.#deletedNames.all() as string[];
    return this.#deleted.filter((name) => name.toLowerCase().includes(part));
  }

  /** The cursor is the rank of a server, and the number of its versions that were already sent. */
  #pageOf(
    ranked: Servers,
    { limit, cursor, ...filter }: EntryQuery,
  ): { ids: number[]; next?: string } {
    const [first = 0, sent = 0] = readCursor(cursor, /^(\d{1,9}):(\d{1,9})$/).map(Number);
    const ids: number[] = [];
    let [lastRank, index] = [-1, 0];
    for (let start = first; start < ranked.length; start += limit + 1) {
      const servers = JSON.stringify(ranked.slice(start, start + limit + 1));
      const rows = this.#ofServers.all({ servers, ...bind(filter) }) as [number, number][];
      for (const [place, id] of rows) {
        const rank = start + place;
        index = rank === lastRank ? index + 1 : 0;
        lastRank = rank;
        if (rank === first && index < sent) continue;
        if (ids.length === limit) return { ids, next: `${rank}:${index}` };
        ids.push(id);
      }
    }
    return { ids };
  }

  #read(ids: number[], next?: string): Entries {
    const json = this.#joined.get(JSON.stringify(ids)) as Entries['json'];
    return { json, count: ids.length, nextCursor: next && writeCursor(next) };
  }
}
