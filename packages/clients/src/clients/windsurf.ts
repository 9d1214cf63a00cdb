import type { Client } from '../client.ts';
import {
  EDITOR_REFERENCES,
  IN_ENVIRONMENT,
  localEntry,
  readEntry,
  remoteEntry,
} from '../entries.ts';

export const windsurf: Client = {
  id: 'windsurf',
  title: 'Windsurf',
  format: 'json',
  root: 'mcpServers',
  files: () => ({ user: '~/.codeium/windsurf/mcp_config.json' }),
  secrets: { refer: ({ variable }) => `\${env:${variable}}`, where: IN_ENVIRONMENT },
  references: EDITOR_REFERENCES,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local' ? localEntry(server, writer) : remoteEntry(server, writer, 'serverUrl'),
  read: (entry) => readEntry({ url: entry.serverUrl, ...entry }),
};
