import type { Client, Os } from '../client.ts';
import {
  flagged,
  IN_ENVIRONMENT,
  listOf,
  localEntry,
  MANAGED,
  readEntry,
  remoteEntry,
  SHELL_REFERENCES,
} from '../entries.ts';
import { isRecord } from '../render.ts';

const MANAGED_FOLDERS: Record<Os, string[]> = {
  macos: ['/Library/Application Support/ClaudeCode'],
  linux: ['/etc/claude-code'],
  // The second is where earlier versions look.
  windows: ['C:/Program Files/ClaudeCode', 'C:/ProgramData/ClaudeCode'],
};
const MANAGED_FILES = ['managed-mcp.json', 'managed-settings.json', 'managed-settings.d/*.json'];

export const claudeCode: Client = {
  id: 'claude-code',
  title: 'Claude Code',
  format: 'json',
  refuses: ['comment', 'trailing comma'],
  root: 'mcpServers',
  files: (os) => ({
    project: '.mcp.json',
    user: '~/.claude.json',
    movedBy: { variable: 'CLAUDE_CONFIG_DIR', prefix: '~' },
    markers: ['~/.claude'],
    unread: MANAGED_FOLDERS[os].flatMap((folder) =>
      MANAGED_FILES.map((file) => ({ path: `${folder}/${file}`, holds: MANAGED })),
    ),
    switches: {
      state: { path: '~/.claude.json' },
      user: {
        path: '~/.claude/settings.json',
        movedBy: { variable: 'CLAUDE_CONFIG_DIR', prefix: '~/.claude' },
      },
      project: { path: '.claude/settings.json' },
      local: { path: '.claude/settings.local.json' },
    },
  }),
  projectRoot: (project) => ['projects', project, 'mcpServers'],
  secrets: { refer: ({ variable }) => `\${${variable}}`, where: IN_ENVIRONMENT },
  references: SHELL_REFERENCES,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local'
      ? localEntry(server, writer)
      : { type: server.transport, ...remoteEntry(server, writer) },
  toolFilter: (_, name, { switches }) => {
    const prefix = `mcp__${name.replace(/[^\w-]/g, '_')}__`;
    const rules = Object.values(switches).flatMap((settings) =>
      isRecord(settings?.permissions) ? listOf(settings.permissions.deny) : [],
    );
    if (rules.includes(`${prefix}*`) || rules.includes(prefix.slice(0, -2)))
      return { blocked: [], only: [] };
    return {
      blocked: rules.flatMap((rule) => (rule.startsWith(prefix) ? rule.slice(prefix.length) : [])),
    };
  },
  signIn: (name) => `run \`claude mcp login ${name}\`, or enter /mcp in Claude Code`,
  read: readEntry,
  isTurnedOff: (name, own, { project, isProjects, switches: { state = own, ...settings } }) => {
    const kept = isRecord(state.projects) && state.projects[project];
    const ofProject = isRecord(kept) ? kept : {};
    const rejected = isProjects
      ? [ofProject, ...Object.values(settings)].flatMap((one) =>
          listOf(one?.disabledMcpjsonServers),
        )
      : [];
    return [...listOf(ofProject.disabledMcpServers), ...rejected].includes(name);
  },
  command: (server, { text }, { scope }) => {
    const add = ['claude', 'mcp', 'add', '--scope', scope];
    if (server.kind === 'remote') {
      const headers = flagged('--header', server.headers, ': ', text);
      return [...add, '--transport', server.transport, server.name, text(server.url), ...headers];
    }
    // `--env` takes every word up to the next flag, so the name may not follow it.
    const env = flagged('--env', server.env, '=', text);
    return [
      ...add,
      ...env,
      '--transport',
      'stdio',
      server.name,
      '--',
      server.command,
      ...server.args.map(text),
    ];
  },
};
