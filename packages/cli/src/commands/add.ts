import { homedir } from 'node:os';
import { isAbsolute, relative, resolve } from 'node:path';
import { isUnreleased } from '@toolyard/catalog/sources';
import {
  type Client,
  entryNameOf,
  firstSetup,
  type Scope,
  type Setup,
  type Target,
} from '@toolyard/clients';
import project from '../../../../toolyard.json' with { type: 'json' };
import { Change } from '../configs/change.ts';
import { showDiff } from '../configs/diff.ts';
import { installedClients, namedClients, pathOf } from '../configs/places.ts';
import { variablesTakenFrom } from '../configs/read.ts';
import { Cancelled, Failure, UsageError } from '../errors.ts';
import { Answers } from '../listings/answers.ts';
import { findListing } from '../listings/find.ts';
import { previewOf } from '../listings/preview.ts';
import { OS } from '../machine.ts';
import { summaryOf } from '../masking/entry.ts';
import { maskLikelySecrets } from '../masking/guess.ts';
import { MASK } from '../masking/values.ts';
import { chooseSome, requireConsent } from '../prompts.ts';
import { complain, indent, say, terminal } from '../terminal.ts';
import type { Invocation, OptionsOf, Outcome } from '../usage.ts';

interface Result {
  client: string;
  /** `manual` is for a client that is set up on its own screen. */
  status: 'planned' | 'written' | 'unchanged' | 'manual' | 'failed';
  name?: string | undefined;
  file?: string;
  runs?: string;
  diff?: string[];
  snippet?: string | undefined;
  notes?: string[];
  backup?: string | undefined;
  error?: string;
}

export async function run({
  operands: [wanted = ''],
  options,
  rest,
}: Invocation<'add'>): Promise<Outcome> {
  const found = await findListing(wanted, options);
  const { name, version } = found.server;
  const answers = new Answers(found, options, rest);
  if (found.isDeprecated) answers.notes.push('Its publisher has marked it as deprecated.');
  if (isUnreleased(found.server, project) && !options.local) {
    answers.notes.push(
      'This package is not on npm yet, so npx will not find it. Add --local to use the build beside this CLI.',
    );
  }

  const results: Result[] = [];
  const changes = new Map<Result, Change>();
  say(`${name} ${version}`, 'bold');
  const clients = await clientsFor(options);
  const taken = answers.takesSecrets
    ? await variablesTakenFrom(options.name ?? entryNameOf(name), options)
    : undefined;
  for (const client of clients) {
    const target = { client, os: OS, scope: options.scope ?? 'user', taken };
    const result: Result = { client: client.id, status: 'planned' };
    results.push(result);
    await reporting(result, async () => {
      const change = await prepare(target, answers, options, result);
      if (change) changes.set(result, change);
    });
  }

  if (changes.size > 0 && !options['dry-run']) {
    say();
    await requireConsent(
      changes.size > 1 ? 'Write these changes?' : 'Write this change?',
      options.yes,
    );
    for (const [result, change] of changes) {
      await reporting(result, async () => {
        result.backup = await change.apply();
        result.status = 'written';
        say(`Wrote ${result.file}`, 'green');
        if (result.backup) say(`  Backup: ${result.backup}`, 'dim');
      });
    }
  }
  return {
    json: { name, version, results },
    hasFailed: results.some(({ status }) => status === 'failed'),
  };
}

/** One client's failure does not stop the others. */
async function reporting(result: Result, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof UsageError || error instanceof Cancelled || error instanceof TypeError)
      throw error;
    Object.assign(result, { status: 'failed', error: (error as Error).message });
    complain(`${result.client}: ${result.error}`);
  }
}

async function clientsFor(options: OptionsOf<'add'>): Promise<Client[]> {
  const named = namedClients(options);
  if (named.length > 0) return named;
  const found = installedClients().filter((client) => client.files(OS)[options.scope ?? 'user']);
  if (found.length === 0)
    throw new UsageError('No installed client was found. Name one, as in --client claude-code.');
  if (found.length === 1 || options.yes || !terminal.canAsk) return found;
  const chosen = await chooseSome(
    'Add it to which clients?',
    found.map(({ id, title }) => ({ value: id, label: title })),
  );
  return found.filter(({ id }) => chosen.includes(id));
}

/** Works out and shows what would be done for one client. Returns the change, if there is one to write. */
async function prepare(
  target: Target,
  answers: Answers,
  options: OptionsOf<'add'>,
  result: Result,
): Promise<Change | undefined> {
  const { client, scope } = target;
  const draft = firstSetup(answers.methods, target, answers.planOptions);
  await answers.complete(draft.method, draft.setup.missing, !options.yes);
  const inherited = client.sharesEnvironment ? target.taken : undefined;
  const planOptions = { ...answers.planOptions, inherited };
  const chosen = firstSetup([draft.method], target, planOptions);
  const { known, snippet, start } = previewOf(chosen, target, planOptions);
  const { setup } = chosen;
  const { config } = setup;
  const path = options.file ? resolve(options.file) : config && pathOf(client, scope, config.name);
  const notes = notesOf({ ...setup, start }, answers);
  Object.assign(result, { name: config?.name, notes });

  let change: Change | undefined;
  if (config && path) {
    const getsShared = isShared(path, scope, options.file);
    if (getsShared && (setup.hasLiteralSecret || maskLikelySecrets(config.text) !== config.text)) {
      throw new Failure(
        `A secret would be written to ${path}, and a project's files get shared. Use the user's file.`,
      );
    }
    if (getsShared && snippet?.includes(MASK))
      notes.push(
        `Each ${MASK} is written in full, and this file gets shared. Be sure that none is a secret.`,
      );
    // In a terminal the person sees what goes, and is asked.
    const mayReplace = options.replace || options['dry-run'] || (terminal.canAsk && !options.yes);
    change = await Change.prepare({ client, scope, path }, config.name, (file) => {
      const [old, before] = [file.entries.get(config.name), file.text];
      file.put(config);
      if (!old || file.text === before) return;
      const taken = `it has another ${config.name}, which runs ${summaryOf(client.read(old), known)}`;
      if (!mayReplace) throw new Failure(`${taken}. Add --replace, or choose a --name`);
      notes.push(`This replaces an entry: ${taken}.`);
    });
    Object.assign(result, {
      file: path,
      runs: summaryOf(client.read(config.entry), known),
      diff: change.diff(known),
      status: change.isEmpty ? 'unchanged' : 'planned',
    });
  } else {
    Object.assign(result, { status: 'manual', snippet: snippet ?? setup.link });
    if (config)
      notes.unshift(`Paste this into ${client.screen}. With --file PATH it is written for you.`);
  }
  if ([result.snippet, start].some((text) => text?.includes(MASK)))
    notes.push(`Put your value in place of each ${MASK}, or add --show-secrets.`);
  show(client, result);
  return change?.isEmpty ? undefined : change;
}

function notesOf({ notes, start, hasLiteralSecret }: Setup, answers: Answers): string[] {
  return [
    ...(start
      ? [`The server speaks HTTP, so start it yourself and leave it running: ${start}`]
      : []),
    ...notes,
    ...(answers.secrets.length > 0 && !hasLiteralSecret
      ? ["The secret's value is not written: the file only refers to it."]
      : []),
    ...answers.notes,
  ];
}

function isShared(path: string, scope: Scope, file: string | undefined): boolean {
  const fromHere = relative('.', path);
  const isInProject =
    process.cwd() !== homedir() && !fromHere.startsWith('..') && !isAbsolute(fromHere);
  return scope === 'project' || (file !== undefined && isInProject);
}

function show(
  client: Client,
  { file, runs, diff = [], snippet, notes = [], status }: Result,
): void {
  say();
  say(`${client.title}${file ? `: ${file}` : ''}`, 'bold');
  if (runs) say(`  ${/^https?:/.test(runs) ? 'Connects to' : 'Runs'} ${runs}`);
  if (status === 'unchanged') say('  It is already there.');
  showDiff(diff);
  if (snippet) say(indent(snippet.trimEnd()));
  for (const note of notes) say(`  ${note}`, 'yellow');
}
