import { locationOf, noServer, readInstalled } from '../configs/read.ts';
import { unreadFiles } from '../configs/unread.ts';
import { summaryOf } from '../masking/entry.ts';
import { unevenOf } from '../sync/compare.ts';
import { say, table } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

export async function run({ options }: Invocation<'list'>): Promise<Outcome> {
  const { servers, builtIn, errors } = await readInstalled(options);
  const rows = servers.map(({ name, place, configured }) => [
    name,
    place.client.id,
    place.scope,
    `${configured.isEnabled ? '' : '(off) '}${summaryOf(configured)}`,
  ]);
  const unread = await unreadFiles(options);
  const unlisted = builtIn.map(({ name, entry, place }) => ({
    // Continue names a server from its hub only by `uses`.
    name: typeof entry.uses === 'string' ? entry.uses : name,
    client: place.client.id,
  }));
  const doubts = unread.map(({ message }) => message);
  if (unlisted.length > 0) {
    const names = unlisted.map(({ name, client }) => `${name} (${client})`).join(', ');
    doubts.push(`Not listed, since only their client knows what they run: ${names}.`);
  }
  say(
    rows.length > 0
      ? table([['NAME', 'CLIENT', 'SCOPE', 'RUNS'], ...rows])
      : noServer([...errors, ...doubts]),
  );
  if (doubts.length > 0) say(`\n${doubts.join('\n')}`, 'yellow');
  const differences = unevenOf(servers);
  if (differences.length > 0) {
    say('\nThe clients differ. To make them match: toolyard sync --from CLIENT', 'bold');
    for (const { name, scope, missingFrom, differsIn } of differences) {
      const facts = [
        differsIn.length > 0 && `differs in ${differsIn.join(', ')}`,
        missingFrom.length > 0 && `is not in ${missingFrom.join(', ')}`,
      ];
      say(`  ${name} (${scope}) ${facts.filter(Boolean).join(', and ')}`);
    }
  }
  const described = servers.map((server) => ({
    ...locationOf(server),
    runs: summaryOf(server.configured),
    isEnabled: server.configured.isEnabled,
  }));
  return {
    json: { servers: described, differences, unread, unlisted, errors },
    hasFailed: errors.length > 0,
  };
}
