import type { Client } from '../client.ts';
import {
  BARE_SHELL_REFERENCES,
  flagged,
  IN_ENVIRONMENT,
  listOf,
  readEntry,
  toolFilterOf,
} from '../entries.ts';
import { claudeCode } from './claude-code.ts';

/** Copilot's sessions in VS Code read the same files. */
export const copilot: Client = {
  id: 'copilot',
  title: 'GitHub Copilot CLI',
  format: 'json',
  root: 'mcpServers',
  files: () => ({
    project: '.mcp.json',
    isProjectBorrowed: true,
    user: '~/.copilot/mcp-config.json',
    movedBy: { variable: 'COPILOT_HOME', prefix: '~/.copilot' },
  }),
  secrets: { refer: ({ variable }) => `\${${variable}}`, where: IN_ENVIRONMENT },
  references: BARE_SHELL_REFERENCES,
  sharesEnvironment: true,
  // The two share a project's file, so one entry must serve both.
  entry: claudeCode.entry,
  toolFilter: ({ tools }) => toolFilterOf([], !listOf(tools).includes('*') && tools),
  signIn: (name) => `enter /mcp auth ${name} in Copilot CLI`,
  read: readEntry,
  command: (server, { text }, { scope }) => {
    if (scope === 'project') return undefined;
    const add = ['copilot', 'mcp', 'add', server.name];
    if (server.kind === 'remote') {
      const headers = flagged('--header', server.headers, ': ', text);
      return [...add, '--transport', server.transport, ...headers, text(server.url)];
    }
    const env = flagged('--env', server.env, '=', text);
    return [...add, ...env, '--', server.command, ...server.args.map(text)];
  },
};
