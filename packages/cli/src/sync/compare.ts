import { show, type Text } from '@toolyard/clients';
import { canonicalJson } from '@toolyard/manifest';
import type { Installed } from '../configs/read.ts';
import { identityOf, packageIn } from '../launch/package.ts';
import { neutralOf, SCHEME, variableFor } from './neutral.ts';

/** Agrees with whatever the others have. */
const ANY = Symbol();
const SECRET = '<secret>';

/** Where an entry names no transport, its client finds one. The bridge is always told or has a default. */
const statesTransport = ({ entry, configured }: Installed): boolean =>
  configured.command !== undefined ||
  'httpUrl' in entry ||
  /sse|http/i.test(`${entry.type} ${entry.transport}`);

/** What an entry means, by aspect. Secrets are left out, since each client has its own way with them. */
function aspectsOf(installed: Installed): Record<string, unknown> {
  const { server, guesses } = neutralOf(installed);
  const { isEnabled, cwd } = installed.configured;
  const plain = (text: Text): string =>
    // Some clients take a header's scheme from the variable too.
    show(text, () => SECRET).replace(new RegExp(`${SCHEME.source}(?=${SECRET}$)`), '');
  // Where a client cannot rename a secret's variable, the entry's name is added to it.
  const suffix = `_${variableFor(server.name)}`;
  const settings = (texts: Record<string, Text>): Map<string, string> =>
    new Map(
      Object.entries(texts).map(([key, text]) => [
        key.endsWith(suffix) ? key.slice(0, -suffix.length) : key,
        plain(text),
      ]),
    );
  const common = {
    'being on': isEnabled,
    folder: cwd,
    // What only looks like a key may be an id, and another id is another server.
    'a key or id': guesses.length > 0 ? guesses.toSorted() : ANY,
  };
  if (server.kind === 'remote') {
    const { url, transport, headers } = server;
    return {
      ...common,
      kind: 'remote',
      address: plain(url),
      transport: statesTransport(installed) ? transport : ANY,
      headers: settings(headers),
    };
  }
  const words = [server.command, ...server.args.map(plain)];
  const launched = packageIn(words);
  const own = launched && [...launched.options, ...launched.args].map(({ text }) => text);
  return {
    ...common,
    kind: 'local',
    program: launched
      ? [identityOf(launched), !launched.withVersion && launched.spec.text]
      : words[0],
    version: launched?.version ?? 'latest',
    arguments: own?.filter((word) => !/^(-y|--yes)$/.test(word)) ?? words.slice(1),
    variables: settings(server.env),
  };
}

function agree(one: unknown, other: unknown): boolean {
  if (one === ANY || other === ANY) return true;
  if (!(one instanceof Map && other instanceof Map))
    return canonicalJson(one) === canonicalJson(other);
  // Some clients take a whole address from a variable, where others take its password.
  const isAlike = (a: string, b = ''): boolean =>
    a === b || ([a, b].includes(SECRET) && a.includes(SECRET) && b.includes(SECRET));
  return (
    one.size === other.size &&
    [...one].every(([key, value]) => other.has(key) && isAlike(value, other.get(key)))
  );
}

/** The aspects in which entries are not all alike, such as `version` and `arguments`. */
export function differencesOf(entries: Installed[]): string[] {
  const all = entries.map(aspectsOf);
  const differs = (key: string): boolean =>
    all.some((one, at) => all.slice(at + 1).some((other) => !agree(one[key], other[key])));
  return differs('kind') ? ['being local or remote'] : Object.keys(all[0] ?? {}).filter(differs);
}

export interface Unevenness {
  name: string;
  scope: string;
  /** Of the clients that have any server in this scope. */
  missingFrom: string[];
  differsIn: string[];
}

/** The servers that are not the same in every client. */
export function unevenOf(servers: Installed[]): Unevenness[] {
  return ['user', 'project'].flatMap((scope) => {
    const own = servers.filter(({ place }) => place.scope === scope);
    const clients = [...new Set(own.map(({ place }) => place.client.id))];
    const byName = new Map<string, Installed[]>();
    for (const server of own) byName.set(server.name, [...(byName.get(server.name) ?? []), server]);
    return [...byName].flatMap(([name, entries]) => {
      const missingFrom = clients.filter(
        (id) => !entries.some(({ place }) => place.client.id === id),
      );
      const differsIn = entries.length > 1 ? differencesOf(entries) : [];
      return missingFrom.length + differsIn.length > 0
        ? { name, scope, missingFrom, differsIn }
        : [];
    });
  });
}
