import type { Client } from '../client.ts';
import {
  IN_ENVIRONMENT,
  linkJson,
  localEntry,
  readEntry,
  remoteEntry,
  SHELL_REFERENCES,
  toolFilterOf,
} from '../entries.ts';

export const kiro: Client = {
  id: 'kiro',
  title: 'Kiro',
  format: 'json',
  root: 'mcpServers',
  files: () => ({
    project: '.kiro/settings/mcp.json',
    user: '~/.kiro/settings/mcp.json',
    markers: ['~/.kiro'],
  }),
  secrets: {
    refer: ({ variable }) => `\${${variable}}`,
    where: `${IN_ENVIRONMENT}, and allow it under Mcp Approved Env Vars in Kiro's settings`,
  },
  references: SHELL_REFERENCES,
  entry: (server, writer) =>
    server.kind === 'local' ? localEntry(server, writer) : remoteEntry(server, writer),
  toolFilter: (entry) => toolFilterOf(entry.disabledTools),
  signIn: (name) => `choose Authenticate beside ${name} in Kiro's MCP Servers panel`,
  read: readEntry,
  link: (server, writer) =>
    `https://kiro.dev/launch/mcp/add?name=${server.name}&config=${linkJson(kiro.entry(server, writer))}`,
};
