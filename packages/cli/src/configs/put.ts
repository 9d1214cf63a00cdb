import { homedir } from 'node:os';
import { isAbsolute, relative, resolve } from 'node:path';
import { type Client, type Entry, render, type Scope, type Setup } from '@toolyard/clients';
import { Failure, UsageError } from '../errors.ts';
import { OS } from '../machine.ts';
import type { Known } from '../masking/command.ts';
import { maskEntry, summaryOf } from '../masking/entry.ts';
import { holdsSecret } from '../masking/guess.ts';
import { MASK } from '../masking/values.ts';
import { chooseSome } from '../prompts.ts';
import { terminal } from '../terminal.ts';
import type { Proposal } from './batch.ts';
import { Change } from './change.ts';
import {
  installedClients,
  namedClients,
  type Place,
  pathOf,
  placesOf,
  type Where,
} from './places.ts';
import { projectFolder } from './project.ts';
import { entryAt } from './read.ts';
import { surroundingsOf } from './surroundings.ts';

export interface PutOptions extends Where {
  yes?: boolean | undefined;
  replace?: boolean | undefined;
  'dry-run'?: boolean | undefined;
}

/** The clients to write to: those that are named, or those that are installed. */
export async function targetClients(options: PutOptions, except?: Client): Promise<Client[]> {
  const named = namedClients(options);
  if (named.length > 0) return named;
  const found = installedClients().filter(
    (client) => client !== except && client.files(OS)[options.scope ?? 'user'],
  );
  if (found.length === 0) {
    throw new UsageError(
      `No ${except ? 'other' : 'installed'} client was found. Name one, as in --client claude-code.`,
    );
  }
  if (found.length === 1 || options.yes || !terminal.canAsk) return found;
  const chosen = await chooseSome(
    'In which clients?',
    found.map(({ id, title }) => ({ value: id, label: title })),
  );
  return found.filter(({ id }) => chosen.includes(id));
}

/** Where an entry goes. Undefined for a client that is set up on its own screen. */
export async function placeFor(
  client: Client,
  name: string,
  options: Where,
): Promise<Place | undefined> {
  const { scope = 'user', file } = options;
  // Where entries are spread over files, one of this name may be in any of them.
  if (!file && client.files(OS).userOthers)
    for (const place of placesOf({ client: [client.id], scope }))
      if (await entryAt(place, name)) return place;
  const path = file ? resolve(file) : pathOf(client, scope, name);
  return path ? { client, scope, path } : undefined;
}

/** In a terminal the person sees what goes, and is asked. */
export const mayReplace = (options: PutOptions): boolean =>
  !!(options.replace || options['dry-run'] || (terminal.canAsk && !options.yes));

/** Works out how a setup gets into a client. `merge` gives the entry that takes an old one's place. */
export async function proposePut(
  client: Client,
  { config, link, hasLiteralSecret }: Setup,
  options: PutOptions,
  { known, merge }: { known?: Known; merge?: ((old: Entry) => Entry) | undefined } = {},
): Promise<Proposal & { notes: string[] }> {
  if (!config) return { status: 'manual', snippet: link, notes: [] };
  const { name } = config;
  const masked = maskEntry(config.entry, known);
  const entries = client.isList ? [masked] : { [name]: masked };
  const snippet = render({ ...config.document, [client.root]: entries }, client.format);
  const planned = { name, client, configured: client.read(config.entry) };
  const place = await placeFor(client, name, options);
  const notes: string[] = [];
  if (!place) {
    notes.push(`Paste this into ${client.screen}. With --file PATH it is written for you.`);
    if (snippet.includes(MASK)) notes.push(FILL_IN);
    return { status: 'manual', snippet, notes, planned };
  }

  if (options.scope === 'project' && !options.file && projectFolder() !== process.cwd())
    notes.push(
      `The project is ${projectFolder()}. For a client that opens only this folder, give --file.`,
    );
  if (isShared(place.path, options.scope, options.file)) {
    if (hasLiteralSecret || [config.text, ...stringsIn(config.entry)].some(holdsSecret)) {
      throw new Failure(
        `A secret would be written to ${place.path}, and a project's files get shared. Use the user's file.`,
      );
    }
    if (snippet.includes(MASK))
      notes.push(
        `Each ${MASK} is written in full, and this file gets shared. Be sure that none is a secret.`,
      );
  }
  let { entry } = config;
  const around = await surroundingsOf(place);
  notes.push(...around.doubts);
  const change = await Change.prepare(place, name, async (read) => {
    const [old, before] = [read.entries.get(name), read.text];
    let file = read;
    if (old && merge) {
      entry = merge(old);
      const { command = '', args } = client.read(entry);
      const { withWords } = await import('./words.ts');
      if (command) file = withWords(place, read, name, [command, ...args]) ?? read;
    }
    file.put({ ...config, entry });
    for (const flaw of file.flaws)
      if (flaw.name === undefined) notes.push(`In this file, ${flaw.reason}.`);
    if (!file.configured(name, file.entries.get(name) ?? {}, around).isEnabled)
      notes.push(`It is turned off in ${client.title}, and stays off until you turn it on there.`);
    if (!old || file.text === before) return file;
    const taken = `it has another ${name}, which runs ${summaryOf(client.read(old), known) || 'nothing'}`;
    if (!mayReplace(options)) throw new Failure(`${taken}. Add --replace to change it`);
    notes.push(`This replaces an entry: ${taken}.`);
    if (!merge) {
      const { settingsBeyond } = await import('../listings/keep.ts');
      const lost = settingsBeyond(client, old, entry).filter((name) => name !== 'its address');
      if (lost.length > 0) notes.push(`Its settings do not carry over: ${lost.join(', ')}.`);
    }
    return file;
  });
  const runs = summaryOf(client.read(entry), known);
  return { change, planned, notes, runs, diff: change.diff(known) };
}

export const FILL_IN = `Put your value in place of each ${MASK}, or add --show-secrets.`;

/** Each text by itself, since the file's escapes hide JSON that is within one. */
const stringsIn = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(stringsIn) : [String(value)];

function isShared(path: string, scope: Scope | undefined, file: string | undefined): boolean {
  const fromHere = relative(projectFolder(), path);
  const isInProject =
    process.cwd() !== homedir() && !fromHere.startsWith('..') && !isAbsolute(fromHere);
  return scope === 'project' || (file !== undefined && isInProject);
}
