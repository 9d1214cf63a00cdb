import type { Client, Entry, Writer } from '../client.ts';
import {
  bySecrecy,
  FIRST_START_SECONDS,
  flagged,
  IN_ENVIRONMENT,
  listOf,
  readEntry,
  recordOf,
  refuseSse,
  stringOf,
  toolFilterOf,
  unlessEmpty,
} from '../entries.ts';
import { Refusal } from '../refusal.ts';
import { type LocalServer, mapValues, type RemoteServer, secretsIn } from '../server.ts';

const DEFAULT_STARTUP_SECONDS = 10;

export const codex: Client = {
  id: 'codex',
  title: 'Codex',
  format: 'toml',
  root: 'mcp_servers',
  files: () => ({
    project: '.codex/config.toml',
    user: '~/.codex/config.toml',
    movedBy: { variable: 'CODEX_HOME', prefix: '~/.codex' },
  }),
  secrets: { forwardsByName: true, where: IN_ENVIRONMENT },
  entry: (server, writer) => {
    if (!/^[\w-]+$/.test(server.name))
      throw new Refusal(
        'Codex starts a server only if its name has just letters, digits, _ and -. Rename it first.',
      );
    return server.kind === 'local' ? local(server, writer) : remote(server, writer);
  },
  notes: ({ kind }) =>
    kind === 'local'
      ? [
          `The file allows ${FIRST_START_SECONDS} seconds for a first download. \`codex mcp add\` leaves that at ${DEFAULT_STARTUP_SECONDS}.`,
        ]
      : [],
  toolFilter: (entry) => toolFilterOf(entry.disabled_tools, entry.enabled_tools),
  signIn: (name) => `run \`codex mcp login ${name}\``,
  read: (entry) => {
    const bearer = stringOf(entry.bearer_token_env_var);
    return {
      ...readEntry({ ...entry, type: 'http', headers: entry.http_headers }),
      forwarded: listOf(entry.env_vars),
      forwardedHeaders: {
        ...mapValues(recordOf(entry.env_http_headers), (variable) => ({ variable, prefix: '' })),
        ...(bearer && { Authorization: { variable: bearer, prefix: 'Bearer ' } }),
      },
      startupSeconds: Number(entry.startup_timeout_sec ?? DEFAULT_STARTUP_SECONDS),
    };
  },
  command: (server, writer, { scope }) => {
    const entry = codex.entry(server, writer);
    if (scope === 'project' || entry.env_vars || entry.http_headers || entry.env_http_headers)
      return undefined;
    const add = ['codex', 'mcp', 'add', server.name];
    if (server.kind === 'local') {
      return [
        ...add,
        ...flagged('--env', server.env, '=', writer.text),
        '--',
        server.command,
        ...listOf(entry.args),
      ];
    }
    const bearer = stringOf(entry.bearer_token_env_var);
    return [
      ...add,
      '--url',
      String(entry.url),
      ...(bearer ? ['--bearer-token-env-var', bearer] : []),
    ];
  },
};

function local({ command, args, env }: LocalServer, { plain, text, variable }: Writer): Entry {
  const { open, secret } = bySecrecy(env);
  return {
    command,
    args: args.map((argument) => plain(argument, 'an argument')),
    ...unlessEmpty('env', mapValues(open, text)),
    ...unlessEmpty(
      'env_vars',
      secret.map(([name, value]) => variable(name, value)),
    ),
    startup_timeout_sec: FIRST_START_SECONDS,
  };
}

function remote(server: RemoteServer, { plain, text, variable }: Writer): Entry {
  refuseSse(server, 'Codex');
  const { open, secret } = bySecrecy(server.headers);
  const entry: Entry = { url: plain(server.url, 'an address') };
  const whole: Record<string, string> = {};
  for (const [header, value] of secret) {
    const name = secretsIn(value)
      .map((part) => part.variable)
      .join('_');
    if (/^authorization$/i.test(header) && value.length === 2 && value[0] === 'Bearer ') {
      entry.bearer_token_env_var = variable(name, value.slice(1));
    } else whole[header] = variable(value.length === 1 ? name : `${name}_HEADER`, value);
  }
  return {
    ...entry,
    ...unlessEmpty('http_headers', mapValues(open, text)),
    ...unlessEmpty('env_http_headers', whole),
  };
}
