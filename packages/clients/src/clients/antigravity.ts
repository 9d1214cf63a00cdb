import type { Client } from '../client.ts';
import { localEntry, readEntry, remoteEntry, toolFilterOf } from '../entries.ts';

/** The editor and its command line, `agy`. Neither expands a variable. */
export const antigravity: Client = {
  id: 'antigravity',
  title: 'Antigravity',
  format: 'json',
  root: 'mcpServers',
  files: () => ({
    project: '.agents/mcp_config.json',
    user: '~/.gemini/config/mcp_config.json',
    // The second is where the first releases kept it.
    userVariants: ['~/.gemini/config/mcp_config.json', '~/.gemini/antigravity/mcp_config.json'],
    markers: ['~/.gemini/antigravity', '~/.gemini/antigravity-cli'],
  }),
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local' ? localEntry(server, writer) : remoteEntry(server, writer, 'serverUrl'),
  toolFilter: (entry) => toolFilterOf(entry.disabledTools),
  signIn: (name) => `choose Authenticate beside ${name} in Antigravity's Settings → Customizations`,
  read: (entry) => readEntry({ url: entry.serverUrl, ...entry }),
};
