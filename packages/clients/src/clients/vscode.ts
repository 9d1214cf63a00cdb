import type { Client, Entry, Writer } from '../client.ts';
import {
  configFolder,
  EDITOR_REFERENCES,
  escapedJson,
  linkJson,
  localEntry,
  readEditorEntry,
  remoteEntry,
  unlessEmpty,
  WORKSPACE_FOLDER,
  XDG,
} from '../entries.ts';
import { hasSecret, type Secret, type Server, secretsIn, textsOf } from '../server.ts';

/** VS Code remembers an answer by its id, so no two servers may share one. */
const inputId = ({ variable }: Secret, { name }: Server): string =>
  `${name}-${variable.toLowerCase().replaceAll('_', '-')}`;

export const vscode: Client = {
  id: 'vscode',
  title: 'VS Code',
  format: 'json',
  root: 'servers',
  files: (os) => ({
    project: '.vscode/mcp.json',
    user: `${configFolder(os)}/Code/User/mcp.json`,
    movedBy: XDG,
    unread: [
      {
        path: `${configFolder(os)}/Code/User/profiles/*/mcp.json`,
        root: ['servers'],
        holds: "another profile's servers. To work on it, give --client vscode --file PATH",
      },
      {
        path: `${configFolder(os)}/Code/User/settings.json`,
        root: ['mcp', 'servers'],
        holds: 'servers in an older form. Move them to mcp.json beside it',
      },
    ],
  }),
  secrets: { refer: (secret, server) => `\${input:${inputId(secret, server)}}` },
  references: EDITOR_REFERENCES,
  harmlessReference: WORKSPACE_FOLDER,
  escapesCommand: true,
  sharesEnvironment: true,
  entry: (server, writer) =>
    server.kind === 'local'
      ? { type: 'stdio', ...localEntry(server, writer) }
      : { type: server.transport, ...remoteEntry(server, writer) },
  beside: inputsOf,
  notes: (server) =>
    hasSecret(server)
      ? [
          "VS Code does not pass a server that prompts for a secret to Copilot's sessions. For those, install it for GitHub Copilot CLI (`copilot`), whose file they read.",
        ]
      : [],
  signIn: (name) => `run MCP: List Servers in VS Code, start ${name}, and allow the sign-in`,
  read: readEditorEntry,
  command: (server, writer, { os, scope }) => {
    if (scope === 'project') return undefined;
    const named = namedEntry(server, writer);
    // There `code` is a .cmd file, which keeps only escaped quotes, and acts on the rest.
    const json =
      os === 'windows'
        ? escapedJson(named, /[\s&|<>^%!()]/g).replaceAll('"', '\\"')
        : JSON.stringify(named);
    return ['code', '--add-mcp', json];
  },
  link: (server, writer) => `vscode:mcp/install?${linkJson(namedEntry(server, writer))}`,
};

function inputsOf(server: Server): Entry {
  const secrets = new Map(
    secretsIn(...textsOf(server)).map((secret) => [inputId(secret, server), secret]),
  );
  const inputs = [...secrets].map(([id, { label }]) => ({
    type: 'promptString',
    id,
    description: `${label} for ${server.name}`,
    password: true,
  }));
  return unlessEmpty('inputs', inputs);
}

function namedEntry(server: Server, writer: Writer): Entry {
  return { name: server.name, ...vscode.entry(server, writer), ...inputsOf(server) };
}
