import type { Configured, Entry, NamedEntry, ToolFilter } from '@toolyard/clients';
import { ClientConfig } from '@toolyard/clients/config';
import { Failure } from '../errors.ts';
import { complain } from '../terminal.ts';
import { readText } from './file.ts';
import { type Place, placesOf, type Where } from './places.ts';
import { surroundingsOf } from './surroundings.ts';

export interface Installed {
  name: string;
  place: Place;
  configured: Configured;
  entry: Entry;
  toolFilter?: ToolFilter | undefined;
}

/** A place's file as it is now. `text` is undefined where there is none. */
export async function readPlace({
  client,
  path,
  root,
}: Place): Promise<{ text: string | undefined; config: ClientConfig }> {
  const text = readText(path);
  return { text, config: await ClientConfig.read(client, text ?? '', root) };
}

/** The entry of a name, if there is one. A file that cannot be read is reported when it is to be changed. */
export async function entryAt(
  { client, path, root }: Place,
  name: string,
): Promise<Entry | undefined> {
  try {
    const text = readText(path);
    return text?.includes(name)
      ? (await ClientConfig.read(client, text, root)).entries.get(name)
      : undefined;
  } catch {
    return undefined;
  }
}

export const leftAlone = ({ path }: Place, error: unknown): Failure =>
  new Failure(
    `${path} was left alone: ${(error as Error).message.replace(`${path} is`, 'it is').replace(/\.$/, '')}.`,
  );

export interface Reading {
  servers: Installed[];
  /** Entries that are there, and that cannot be understood. */
  flawed: (Installed & { error: string })[];
  /** Entries with no command or address, such as an extension's. */
  builtIn: Installed[];
  errors: string[];
}

/** Every configured server. What cannot be read is reported, and the rest still counts. With `names`, other entries' flaws are not. */
export async function readInstalled(where: Where, names: string[] = []): Promise<Reading> {
  const found = await readPlaces(placesOf(where), names);
  for (const error of found.errors) complain(error);
  return found;
}

export async function readPlaces(places: Place[], names: string[] = []): Promise<Reading> {
  const servers: Installed[] = [];
  const flawed: Reading['flawed'] = [];
  const builtIn: Installed[] = [];
  const errors = new Set<string>();
  for (const place of places) {
    try {
      const { config } = await readPlace(place);
      const flaws = new Map<string | undefined, string>();
      for (const { name, reason } of config.flaws) {
        const where =
          name === undefined ? `${place.path},` : `${name} in ${place.path} cannot be read:`;
        const error = `${where} ${reason}.`;
        flaws.set(name, error);
        if (name === undefined || names.length === 0 || names.includes(name)) errors.add(error);
      }
      if (config.entries.size === 0) continue;
      const around = await surroundingsOf(place);
      for (const doubt of around.doubts) errors.add(doubt);
      for (const [name, entry] of config.entries) {
        const server = {
          name,
          place,
          entry,
          configured: config.configured(name, entry, around),
          toolFilter: place.client.toolFilter?.(entry, name, around),
        };
        const error = flaws.get(name);
        if (error) flawed.push({ ...server, error });
        else if (server.configured.command ?? server.configured.url) servers.push(server);
        else builtIn.push(server);
      }
    } catch (error) {
      errors.add(leftAlone(place, error).message);
    }
  }
  return { servers, flawed, builtIn, errors: [...errors] };
}

/** What to say where no server was found. */
export const noServer = (errors: string[]): string =>
  errors.length > 0
    ? 'No server could be read.'
    : 'No server is configured. Try: toolyard add filesystem';

/** Every entry whose variables another may not use. Clients share one environment, so all of them count. */
export async function entriesEverywhere(where: Where): Promise<NamedEntry[]> {
  const { servers, flawed } = await readPlaces([
    ...placesOf({}),
    ...(where.file ? placesOf(where) : []),
  ]);
  return [...servers, ...flawed].map((server) => ({ ...server, client: server.place.client }));
}

/** The servers that have these names, or all of them where none is given. */
export function named(
  { servers, errors }: Pick<Reading, 'servers' | 'errors'>,
  names: string[],
): Installed[] {
  const unknown = names.find((name) => !servers.some((server) => server.name === name));
  const lack = errors.length > 0 ? 'could be read' : 'is configured';
  if (unknown) throw new Failure(`No server called ${unknown} ${lack}. See toolyard list.`);
  return servers.filter(({ name }) => names.length === 0 || names.includes(name));
}

/** For `--json`. */
export function locationOf({ name, place }: Installed): Record<string, string> {
  return { name, client: place.client.id, scope: place.scope, file: place.path };
}
