import type { Client } from '../client.ts';
import {
  FIRST_START_SECONDS,
  IN_ENVIRONMENT,
  listOf,
  readEntry,
  remoteEntry,
  unlessEmpty,
  XDG,
} from '../entries.ts';
import { hasSecret, mapValues } from '../server.ts';

const DEFAULT_TIMEOUT_MS = 5000;

export const opencode: Client = {
  id: 'opencode',
  title: 'opencode',
  format: 'json',
  root: 'mcp',
  // Version 2 writes there. Both versions read what is directly under `mcp`.
  nestedKey: 'servers',
  files: () => ({
    project: 'opencode.json',
    projectVariant: 'opencode.jsonc',
    user: '~/.config/opencode/opencode.json',
    userVariants: ['~/.config/opencode/opencode.jsonc'],
    movedBy: XDG,
  }),
  secrets: {
    refer: ({ variable }) => `{env:${variable}}`,
    isPastedRaw: true,
    where: IN_ENVIRONMENT,
  },
  references: /\{(?:env:|(?=file:))(?<name>[^}]*)\}?/g,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'remote'
      ? { type: 'remote', ...remoteEntry(server, writer) }
      : {
          type: 'local',
          command: [[server.command], ...server.args].map(writer.text),
          ...unlessEmpty('environment', mapValues(server.env, writer.text)),
          timeout: FIRST_START_SECONDS * 1000,
        },
  notes: (server) =>
    hasSecret(server)
      ? [
          'If a variable has a quote or backslash, put a backslash before it, or opencode cannot read its file.',
        ]
      : [],
  signIn: (name) => `run \`opencode mcp auth ${name}\``,
  // A setting, or a switch for a server that another file describes.
  isBuiltIn: ({ type, command, url }) => (type ?? command ?? url) === undefined,
  read: (entry) => {
    const [command, ...args] = listOf(entry.command);
    return {
      ...readEntry({ ...entry, type: undefined, command, args, env: entry.environment }),
      startupSeconds:
        (typeof entry.timeout === 'number' ? entry.timeout : DEFAULT_TIMEOUT_MS) / 1000,
    };
  },
};
