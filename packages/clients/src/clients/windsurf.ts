import type { Client } from '../client.ts';
import {
  EDITOR_REFERENCES,
  IN_ENVIRONMENT,
  localEntry,
  readEntry,
  remoteEntry,
  toolFilterOf,
} from '../entries.ts';

/** The editor from before it became Devin Desktop, and its plugins for other editors. */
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
  notes: () => ['Windsurf is now Devin Desktop. If you have updated, install for that (`devin`).'],
  toolFilter: (entry) => toolFilterOf(entry.disabledTools),
  signIn: () => 'refresh the MCP servers in Cascade, which then opens your browser',
  read: (entry) => readEntry({ url: entry.serverUrl, ...entry }),
};
