import type { Client } from '../client.ts';
import {
  EDITOR_REFERENCES,
  IN_ENVIRONMENT,
  localEntry,
  readEntry,
  remoteEntry,
  toolFilterOf,
} from '../entries.ts';
import { hasSecret } from '../server.ts';

/** Windsurf's successor. Devin's command line reads the same files. */
export const devin: Client = {
  id: 'devin',
  title: 'Devin Desktop',
  format: 'json',
  root: 'mcpServers',
  files: (os) => ({
    project: '.devin/mcp_config.json',
    user: `${os === 'windows' ? '%APPDATA%' : '~/.config'}/devin/mcp_config.json`,
  }),
  secrets: { refer: ({ variable }) => `\${env:${variable}}`, where: IN_ENVIRONMENT },
  references: EDITOR_REFERENCES,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local'
      ? localEntry(server, writer)
      : { ...remoteEntry(server, writer), transport: server.transport },
  notes: (server) =>
    hasSecret(server)
      ? [
          "Devin's docs promise `env:` references only for OAuth settings. If the secret does not arrive, write its value in your user's file.",
        ]
      : [],
  toolFilter: (entry) => toolFilterOf(entry.disabledTools),
  signIn: (name) =>
    `choose Authenticate beside ${name} in Devin's MCP list, or run \`devin mcp login ${name}\``,
  read: (entry) => readEntry({ url: entry.serverUrl, type: entry.transport, ...entry }),
};
