import { collisionsOf, tokensOf } from '@toolyard/manifest';
import { type Failure as Fault, measureTools } from '@toolyard/probe';
import pLimit from 'p-limit';
import { type Installed, locationOf, named, noServer, readInstalled } from '../configs/read.ts';
import { replacementFor } from '../launch/ours.ts';
import { packageIn, wordsOf } from '../launch/package.ts';
import { type Examination, examine } from '../running/examine.ts';
import { changesSinceLastLook } from '../running/memory.ts';
import { missingPathsOf } from '../running/paths.ts';
import { targetOf, trusts } from '../running/target.ts';
import { count, indent, positiveNumber, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

const USUAL_TIMEOUT_SECONDS = 30;
/** More at once would slow each start, and a start's time is being judged. */
const AT_ONCE = 4;

interface Report {
  status:
    | 'connected'
    | 'skipped'
    | 'variable-unset'
    | 'variable-unusable'
    | 'path-missing'
    | 'noisy'
    | Fault;
  message?: string | undefined;
  seconds?: number | undefined;
  tools?: string[];
  /** How many more it has, which its client keeps from the model. */
  hidden?: number | undefined;
  tokens?: number | undefined;
  changes?: string[];
  /** Paths that do not exist, and that the server may be meant to make. */
  absent?: string[] | undefined;
  /** Our server that can take its place. */
  replacement?: string | undefined;
}

export async function run({ operands, options }: Invocation<'doctor'>): Promise<Outcome> {
  const timeout = positiveNumber(options.timeout, '--timeout');
  const { servers: all, errors } = await readInstalled(options, operands);
  const servers = named({ servers: all, errors }, operands);
  if (servers.length === 0) say(noServer(errors));

  const isTrusted = await trusts(
    servers.filter(({ place, configured }) => place.scope === 'project' && configured.isEnabled),
    options.yes,
  );
  const limit = pLimit(AT_ONCE);
  // Several clients often start the very same thing.
  const started = new Map<string, Promise<Examination>>();
  const absent = new Map<Installed, string[]>();
  const look = (server: Installed): Report | Promise<Examination> => {
    if (!server.configured.isEnabled) return { status: 'skipped', message: 'It is turned off.' };
    if (server.place.scope === 'project' && !isTrusted) {
      return {
        status: 'skipped',
        message: "It comes from this project's own file. Add --yes to start it.",
      };
    }
    const { target, unset, unreadable, unusable } = targetOf(server);
    if (unset.some((name) => name.includes(':')))
      return { status: 'skipped', message: `Only its client can fill in ${unset.join(', ')}.` };
    if (unset.length > 0)
      return { status: 'variable-unset', message: `${unset.join(', ')} is not set here.` };
    if (unusable) return { status: 'variable-unusable', message: unusable };
    if (unreadable) return { status: 'path-missing', message: unreadable };
    const { needed, others } = missingPathsOf(target);
    if (needed.length > 0) {
      const message = `Not found: ${needed.join(', ')}. The server was not started, so nothing was made. If it is meant to make that, use it once from its client.`;
      return { status: 'path-missing', message };
    }
    if (others.length > 0) absent.set(server, others);
    const seconds = timeout ?? (server.configured.startupSeconds || USUAL_TIMEOUT_SECONDS);
    const key = JSON.stringify([target, seconds]);
    if (!started.has(key)) started.set(key, limit(examine, target, seconds));
    return started.get(key) as Promise<Examination>;
  };

  const looks = await Promise.all(servers.map(look));
  const reports: (Report & { server: Installed })[] = [];
  for (const [index, server] of servers.entries()) {
    const seen = looks[index] as Report | Examination;
    reports.push({
      server,
      ...('status' in seen ? seen : await reportOf(server, seen)),
      absent: absent.get(server),
      replacement: replacementFor(packageIn(wordsOf(server.configured))),
    });
  }

  const clients = [...new Set(servers.map(({ place }) => place.client))].map((client) => {
    const own = reports.filter(({ server }) => server.place.client === client);
    // Of two entries with one name, a client uses the project's.
    const used = [...new Map(own.map((report) => [report.server.name, report])).values()];
    const collisions = collisionsOf(
      used.map(({ server, tools = [] }) => ({ name: server.name, tools })),
    );
    const tokens = used.reduce((sum, report) => sum + (report.tokens ?? 0), 0);
    say(`${client.title}: ${count(tokens, 'token')} of tools in every conversation`, 'bold');
    own.forEach(show);
    showCollisions(collisions);
    say();
    return {
      client: client.id,
      tokens,
      collisions: collisions.map(([tool, names]) => ({ tool, servers: names })),
    };
  });
  return {
    json: {
      servers: reports.map(({ server, ...report }) => ({ ...locationOf(server), ...report })),
      clients,
      errors,
    },
    hasFailed:
      errors.length > 0 ||
      reports.some(({ status }) => status !== 'connected' && status !== 'skipped'),
  };
}

async function reportOf(
  server: Installed,
  { failure, message, seconds, noise, tools: all = [] }: Examination,
): Promise<Report> {
  if (failure) return { status: failure, message };
  const { blocked = [], only } = server.toolFilter ?? {};
  const tools = all.filter(({ name }) => !blocked.includes(name) && (only?.includes(name) ?? true));
  const measures = await measureTools(tools);
  return {
    status: noise ? 'noisy' : 'connected',
    message:
      noise &&
      `It writes text to stdout, which some clients take for a broken message: ${noise.slice(0, 200)}`,
    seconds,
    tools: tools.map(({ name }) => name),
    hidden: all.length - tools.length || undefined,
    tokens: tokensOf({ measures }),
    changes: await changesSinceLastLook(
      server,
      tools.length < all.length ? await measureTools(all) : measures,
    ),
  };
}

function show({
  server,
  status,
  message,
  seconds,
  tools,
  hidden,
  tokens = 0,
  changes = [],
  absent,
  replacement,
}: Report & { server: Installed }): void {
  const [mark, style] =
    status === 'connected'
      ? (['✓', 'green'] as const)
      : status === 'skipped'
        ? (['-', 'dim'] as const)
        : (['✗', 'red'] as const);
  const facts = tools
    ? `${count(tools.length, 'tool')}, ${count(tokens, 'token')}, started in ${seconds?.toFixed(1)} s`
    : status.replace('-', ' ');
  say(`  ${mark} ${server.name} (${server.place.scope}): ${facts}`, style);
  if (message) say(indent(message, '      '));
  if (hidden) say(`      Its client's settings hide ${count(hidden, 'more tool')}.`, 'dim');
  if (absent) say(`      Not found before it started: ${absent.join(', ')}.`, 'yellow');
  if (changes.length > 0) say(`      Since the last look: ${changes.join(', ')}.`, 'yellow');
  if (replacement)
    say(
      `      Toolyard's has the same tool names and arguments: toolyard swap ${server.name} --client ${server.place.client.id}`,
      'dim',
    );
}

function showCollisions(collisions: [string, string[]][]): void {
  const byServers = new Map<string, string[]>();
  for (const [tool, names] of collisions)
    byServers.set(names.join(' and '), [...(byServers.get(names.join(' and ')) ?? []), tool]);
  for (const [names, tools] of byServers)
    say(`  ! ${names} use the same names: ${tools.join(', ')}`, 'yellow');
}
