import type { Client, Os } from '../client.ts';
import {
  BARE_SHELL_REFERENCES,
  flagged,
  IN_ENVIRONMENT,
  listOf,
  localEntry,
  MANAGED,
  readEntry,
  remoteEntry,
  toolFilterOf,
} from '../entries.ts';
import { isRecord } from '../render.ts';
import { show } from '../server.ts';

const SYSTEM_FOLDER: Record<Os, string> = {
  macos: '/Library/Application Support/GeminiCli',
  linux: '/etc/gemini-cli',
  windows: 'C:/ProgramData/gemini-cli',
};

const idOf = (name: string): string => name.trim().toLowerCase();

export const gemini: Client = {
  id: 'gemini',
  title: 'Gemini CLI',
  format: 'json',
  refuses: ['trailing comma'],
  root: 'mcpServers',
  files: (os) => ({
    project: '.gemini/settings.json',
    user: '~/.gemini/settings.json',
    // Antigravity keeps its files in ~/.gemini too.
    markers: ['~/.gemini/installation_id'],
    movedBy: { variable: 'GEMINI_CLI_HOME', prefix: '~' },
    unread: [
      {
        path: `${SYSTEM_FOLDER[os]}/settings.json`,
        variable: 'GEMINI_CLI_SYSTEM_SETTINGS_PATH',
        holds: MANAGED,
      },
      {
        path: `${SYSTEM_FOLDER[os]}/system-defaults.json`,
        variable: 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH',
        holds: MANAGED,
      },
      {
        path: '~/.gemini/extensions/*/gemini-extension.json',
        root: ['mcpServers'],
        holds: "an extension's servers",
      },
    ],
    switches: {
      user: { path: '~/.gemini/settings.json' },
      project: { path: '.gemini/settings.json' },
      enablement: { path: '~/.gemini/mcp-server-enablement.json' },
    },
  }),
  secrets: { refer: ({ variable }) => `\${${variable}}`, where: IN_ENVIRONMENT },
  references: BARE_SHELL_REFERENCES,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local'
      ? localEntry(server, writer)
      : { type: server.transport, ...remoteEntry(server, writer) },
  toolFilter: (entry) => toolFilterOf(entry.excludeTools, entry.includeTools),
  signIn: (name) => `enter /mcp auth ${name} in Gemini CLI`,
  // `httpUrl` is deprecated, and still read.
  read: (entry) =>
    readEntry(entry.httpUrl ? { ...entry, url: entry.httpUrl, type: 'http' } : entry),
  isTurnedOff: (name, own, { switches: { user, project, enablement } }) => {
    const state = enablement?.[idOf(name)];
    if (isRecord(state) && state.enabled === false) return true;
    const names = (list: unknown): boolean => listOf(list).map(idOf).includes(idOf(name));
    return [own, user, project].some((settings) => {
      const { allowed, excluded } = isRecord(settings?.mcp) ? settings.mcp : {};
      return names(excluded) || (listOf(allowed).length > 0 && !names(allowed));
    });
  },
  command: (server, { text }, { scope }) => {
    const add = ['gemini', 'mcp', 'add', '--scope', scope];
    if (server.kind === 'remote') {
      const headers = flagged('--header', server.headers, ': ', text);
      return [...add, '--transport', server.transport, server.name, text(server.url), ...headers];
    }
    // `--env` would cut such a value short.
    if (Object.values(server.env).some((value) => show(value).includes('='))) return undefined;
    return [
      ...add,
      ...flagged('--env', server.env, '=', text),
      server.name,
      server.command,
      '--',
      ...server.args.map(text),
    ];
  },
};
