import { existsSync, statSync } from 'node:fs';
import { isUnreleased } from '@toolyard/catalog/sources';
import project from '../../../../toolyard.json' with { type: 'json' };
import { type Installed, readInstalled } from '../configs/read.ts';
import { Failure, UsageError } from '../errors.ts';
import { Answers } from '../listings/answers.ts';
import { findListing } from '../listings/find.ts';
import type { Found } from '../listings/found.ts';
import { NotListed } from '../listings/names.ts';
import type { Target } from '../masking/echoes.ts';
import type { OptionsOf } from '../usage.ts';
import { targetOfAnswers } from './listed.ts';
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
    : (await readInstalled(options, [word])).servers.filter(({ name }) => name === word);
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
  const { target, unset, unreadable } = targetOf(server);
  if (unset.length > 0)
    throw new Failure(`${server.name} needs ${unset.join(', ')}, which is not set here.`);
  if (unreadable) throw new Failure(`${server.name} was not started. ${unreadable}`);
  return target;
}

async function listedTarget(found: Found, options: Options, rest: string[]): Promise<Target> {
  const local = options.local || isUnreleased(found.server, project);
  return targetOfAnswers(new Answers(found, { ...options, local }, rest), options);
}
