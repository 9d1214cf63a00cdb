import { locationOf, readInstalled } from '../configs/read.ts';
import { summaryOf } from '../masking/entry.ts';
import { say, table } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

export async function run({ options }: Invocation<'list'>): Promise<Outcome> {
  const { servers, errors } = await readInstalled(options);
  const rows = servers.map(({ name, place, configured }) => [
    name,
    place.client.id,
    place.scope,
    `${configured.isEnabled ? '' : '(off) '}${summaryOf(configured)}`,
  ]);
  say(
    rows.length > 0
      ? table([['NAME', 'CLIENT', 'SCOPE', 'RUNS'], ...rows])
      : 'No server is configured. Try: toolyard add filesystem',
  );
  const described = servers.map((server) => ({
    ...locationOf(server),
    runs: summaryOf(server.configured),
    isEnabled: server.configured.isEnabled,
  }));
  return { json: { servers: described, errors }, hasFailed: errors.length > 0 };
}
