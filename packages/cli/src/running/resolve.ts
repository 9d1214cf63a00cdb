import { existsSync, statSync } from 'node:fs';
import { isUnreleased } from '@toolyard/catalog/sources';
import {
  type Client,
  clientById,
  entryNameOf,
  firstSetup,
  type Server,
  show,
  type Text,
} from '@toolyard/clients';
import project from '../../../../toolyard.json' with { type: 'json' };
import { type Installed, readInstalled, variablesTakenFrom } from '../configs/read.ts';
import { Failure, UsageError } from '../errors.ts';
import { Answers } from '../listings/answers.ts';
import { findListing } from '../listings/find.ts';
import type { Found } from '../listings/found.ts';
import { NotListed } from '../listings/names.ts';
import { previewOf } from '../listings/preview.ts';
import { OS } from '../machine.ts';
import type { Target } from '../masking/echoes.ts';
import type { OptionsOf } from '../usage.ts';
import { targetOf, trusts } from './target.ts';

type Options = OptionsOf<'call'>;

/** What a word means as a server: a URL, a configured server, a listing or a program. */
export async function resolveServer(
  word: string,
  options: Options,
  rest: string[],
): Promise<Target> {
  if (/^https?:\/\//.test(word)) {
    return {
      url: word,
      transport: /\/sse\/?(\?|$)/.test(word) ? 'sse' : 'http',
      headers: Object.fromEntries((options.header ?? []).map(headerOf)),
    };
  }
  const program = {
    command: word,
    args: rest,
    env: process.env as Record<string, string>,
    configured: [],
  };
  if (/[\\/]/.test(word) && !word.endsWith('.json') && existsSync(word) && statSync(word).isFile())
    return program;

  const meansListing =
    options.local || options.set || options.method || options.registry || rest.length > 0;
  const configured = meansListing
    ? []
    : (await readInstalled(options)).servers.filter(({ name }) => name === word);
  if (configured.length > 0) return configuredTarget(configured, options);
  try {
    return await listedTarget(await findListing(word, options), options, rest);
  } catch (error) {
    if (error instanceof NotListed && rest.length > 0) return program;
    throw error;
  }
}

function headerOf(text: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/.exec(text) ?? [];
  if (!name || value === undefined) throw new UsageError('Write a header as "Name: value".');
  return [name, value];
}

async function configuredTarget(servers: Installed[], options: Options): Promise<Target> {
  const [server] = servers.toSorted(
    (a, b) => Number(a.place.scope === 'project') - Number(b.place.scope === 'project'),
  ) as [Installed];
  const identity = ({ configured: { command, args, url } }: Installed): string =>
    JSON.stringify([command, args, url]);
  // Two entries of one name may stand for two databases.
  if (new Set(servers.map(identity)).size > 1) {
    const choices = servers.map(
      ({ place }) =>
        `--client ${place.client.id} --scope ${place.scope.replace('local', 'project')}`,
    );
    throw new UsageError(
      `${server.name} is not the same everywhere. Choose with:\n  ${choices.join('\n  ')}`,
    );
  }
  if (server.place.scope === 'project' && !(await trusts([server], options.yes))) {
    throw new UsageError(
      `${server.name} comes from this project's own file. Add --yes to start it.`,
    );
  }
  const { target, unset } = targetOf(server);
  if (unset.length > 0)
    throw new Failure(`${server.name} needs ${unset.join(', ')}, which is not set here.`);
  return target;
}

async function listedTarget(found: Found, options: Options, rest: string[]): Promise<Target> {
  const answers = new Answers(
    found,
    { ...options, local: options.local || isUnreleased(found.server, project) },
    rest,
  );
  const taken = answers.takesSecrets
    ? await variablesTakenFrom(entryNameOf(found.server.name), options)
    : undefined;
  // Any client that refers to secrets, and takes every transport, shows what is usable.
  const client = clientById('claude-code') as Client;
  const target = { client, os: OS, scope: 'user' as const, taken };
  const draft = firstSetup(answers.methods, target, answers.planOptions);
  const { start } = previewOf(draft, target, answers.planOptions);
  if (start) throw new Failure(`This server speaks HTTP. Start it, and call its URL: ${start}`);
  await answers.complete(draft.method, draft.setup.missing, false);

  const server = firstSetup([draft.method], target, answers.planOptions).setup.server as Server;
  const fill = (text: Text): string =>
    show(text, ({ value, variable, label }) => {
      const secret = value ?? process.env[variable];
      if (secret) return secret;
      throw new UsageError(`Set ${variable}, or give --set ${label}=VALUE.`);
    });
  const filled = (texts: Record<string, Text>): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, fill(text)]));
  return server.kind === 'local'
    ? { command: server.command, args: server.args.map(fill), env: filled(server.env) }
    : { url: fill(server.url), transport: server.transport, headers: filled(server.headers) };
}
