import type { Client } from '../client.ts';
import {
  EDITOR_REFERENCES,
  IN_ENVIRONMENT,
  localEntry,
  readEditorEntry,
  remoteEntry,
  WORKSPACE_FOLDER,
} from '../entries.ts';

export const cursor: Client = {
  id: 'cursor',
  title: 'Cursor',
  format: 'json',
  root: 'mcpServers',
  files: () => ({ project: '.cursor/mcp.json', user: '~/.cursor/mcp.json' }),
  secrets: { refer: ({ variable }) => `\${env:${variable}}`, where: IN_ENVIRONMENT },
  references: EDITOR_REFERENCES,
  harmlessReference: WORKSPACE_FOLDER,
  sharesEnvironment: true,
  splitsCommand: true,
  entry: (server, writer) =>
    server.kind === 'local' ? localEntry(server, writer) : remoteEntry(server, writer),
  signIn: (name) => `choose Connect beside ${name} in Cursor's MCP settings`,
  read: readEditorEntry,
  link: (server, writer) => {
    const bytes = new TextEncoder().encode(JSON.stringify(cursor.entry(server, writer)));
    const config = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return `cursor://anysphere.cursor-deeplink/mcp/install?name=${server.name}&config=${encodeURIComponent(config)}`;
  },
};
