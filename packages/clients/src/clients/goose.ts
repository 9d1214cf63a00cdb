import type { Client } from '../client.ts';
import {
  bySecrecy,
  listOf,
  readEntry,
  refuseSse,
  remoteEntry,
  toolFilterOf,
  unlessEmpty,
  XDG,
} from '../entries.ts';
import { mapValues, secretsIn, show } from '../server.ts';

const TIMEOUT_SECONDS = 300;

export const goose: Client = {
  id: 'goose',
  title: 'Goose',
  format: 'yaml',
  root: 'extensions',
  files: (os) => ({
    user:
      os === 'windows' ? '%APPDATA%/Block/goose/config/config.yaml' : '~/.config/goose/config.yaml',
    movedBy: XDG,
  }),
  secrets: {
    refer: ({ variable }) => `\${${variable}}`,
    forwardsByName: true,
    where: "in Goose's settings for the extension, or in its environment",
  },
  references: /\$(?=[A-Za-z_{])\{?\s*(?<name>\w*)\s*\}?/g,
  sharesEnvironment: true,
  entry: (server, writer) => {
    const { name } = server;
    const common = { name, description: name, enabled: true, timeout: TIMEOUT_SECONDS };
    if (server.kind === 'remote') {
      refuseSse(server, 'Goose');
      const keys = new Set(
        secretsIn(server.url, ...Object.values(server.headers)).map(({ variable }) => variable),
      );
      return {
        type: 'streamable_http',
        ...common,
        ...remoteEntry(server, writer, 'uri'),
        ...unlessEmpty('env_keys', [...keys]),
      };
    }
    const { open, secret } = bySecrecy(server.env);
    return {
      type: 'stdio',
      ...common,
      cmd: server.command,
      args: server.args.map((argument) => writer.plain(argument, 'an argument')),
      ...unlessEmpty('envs', mapValues(open, writer.text)),
      ...unlessEmpty(
        'env_keys',
        secret.map(([key, value]) => writer.variable(key, value)),
      ),
    };
  },
  toolFilter: ({ available_tools: only }) => toolFilterOf([], listOf(only).length > 0 && only),
  signIn: () => 'Goose opens your browser when it first starts the extension',
  read: (entry) => ({
    ...readEntry({ ...entry, command: entry.cmd, env: entry.envs, url: entry.uri }),
    forwarded: listOf(entry.env_keys),
  }),
  isBuiltIn: ({ type }) => typeof type === 'string' && !/^(stdio|sse|streamable_http)$/.test(type),
  // A link carries the names of variables and not their values, and starts only these programs.
  link: (server) => {
    const pairs = [
      ['id', server.name],
      ['name', server.name],
      ['description', server.name],
    ];
    if (server.kind === 'remote') {
      if (Object.keys(server.headers).length > 0 || secretsIn(server.url).length > 0)
        return undefined;
      pairs.push(['type', 'streamable_http'], ['url', show(server.url)]);
    } else {
      const { open, secret } = bySecrecy(server.env);
      const args = server.args.map((argument) => show(argument));
      if (
        Object.keys(open).length > 0 ||
        args.includes('-c') ||
        !/^(npx|uvx|docker)$/.test(server.command)
      )
        return undefined;
      pairs.push(
        ['cmd', server.command],
        ...args.map((word) => ['arg', word]),
        ...secret.map(([key]) => ['env', `${key}=`]),
      );
    }
    return `goose://extension?${pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&')}`;
  },
};
