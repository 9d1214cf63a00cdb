// What most clients' entries have in common.
import type { Configured, Entry, Os, ToolFilter, Writer } from './client.ts';
import { Refusal } from './refusal.ts';
import { type LocalServer, mapValues, type RemoteServer, secretsIn, type Text } from './server.ts';

export const IN_ENVIRONMENT = 'in the environment that the client starts from';

export const EDITOR_REFERENCES = /\$\{(?:env:)?(?<name>[^}]*)\}?/g;
export const WORKSPACE_FOLDER = `\${workspaceFolder}`;
export const SHELL_REFERENCES = /\$\{(?<name>[^}]*?)(?::-(?<fallback>[^}]*))?(?:\}|$)/g;
/** With `$NAME` as well as `${NAME}`. */
export const BARE_SHELL_REFERENCES = /\$(?=[\w{])\{?(?<name>\w*)(?::-(?<fallback>[^}]*))?\}?/g;
/** A first `npx` downloads the package, which takes longer than some clients wait by default. */
export const FIRST_START_SECONDS = 60;

export const XDG = { variable: 'XDG_CONFIG_HOME', prefix: '~/.config' };

export function configFolder(os: Os): string {
  return { macos: '~/Library/Application Support', windows: '%APPDATA%', linux: '~/.config' }[os];
}

/** `{ key: value }`, or nothing where the value is empty. */
export function unlessEmpty(key: string, value: object): Entry {
  return Object.keys(value).length > 0 ? { [key]: value } : {};
}

export function localEntry({ command, args, env }: LocalServer, { text }: Writer): Entry {
  return {
    command: text([command]),
    args: args.map(text),
    ...unlessEmpty('env', mapValues(env, text)),
  };
}

export function remoteEntry(
  { url, headers }: RemoteServer,
  { text }: Writer,
  urlKey = 'url',
): Entry {
  return { [urlKey]: text(url), ...unlessEmpty('headers', mapValues(headers, text)) };
}

export function refuseSse({ transport }: RemoteServer, title: string): void {
  if (transport === 'sse')
    throw new Refusal(`${title} cannot connect over SSE, the older HTTP transport.`);
}

/** Divides variables or headers into those with no secret, and those with one. */
export function bySecrecy(texts: Record<string, Text>): {
  open: Record<string, Text>;
  secret: [string, Text][];
} {
  const entries = Object.entries(texts);
  return {
    open: Object.fromEntries(entries.filter(([, text]) => secretsIn(text).length === 0)),
    secret: entries.filter(([, text]) => secretsIn(text).length > 0),
  };
}

/** A flag before each `NAME=value` or `Name: value`. */
export function flagged(
  flag: string,
  texts: Record<string, Text>,
  joint: string,
  text: Writer['text'],
): string[] {
  return Object.entries(texts).flatMap(([name, value]) => [flag, name + joint + text(value)]);
}

/** JSON in which the characters that match are spelled as escapes. They occur only in strings. */
export function escapedJson(value: unknown, risky: RegExp): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value)
    .replace(/\\(["\\])/g, (_, character: string) => escaped(character))
    .replace(risky, escaped);
}

/** JSON for a link. Some clients decode a link twice, and `%22` would then end a string. */
export function linkJson(value: unknown): string {
  return encodeURIComponent(escapedJson(value, /[%+]/g));
}

export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;
export const listOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
export const recordOf = (value: unknown): Record<string, string> =>
  typeof value === 'object' && value !== null ? mapValues(value as Entry, String) : {};

export function readEntry(entry: Entry): Configured {
  const url = stringOf(entry.url);
  const isSse =
    entry.type === 'sse' || (entry.type === undefined && /\/sse\/?(\?|$)/.test(url ?? ''));
  return {
    isEnabled: entry.disabled !== true && entry.enabled !== false,
    command: stringOf(entry.command),
    args: listOf(entry.args),
    env: recordOf(entry.env),
    cwd: stringOf(entry.cwd),
    url,
    transport: url === undefined ? undefined : isSse ? 'sse' : 'http',
    headers: recordOf(entry.headers),
  };
}

export const readEditorEntry = (entry: Entry): Configured => ({
  ...readEntry(entry),
  envFile: stringOf(entry.envFile),
});

export const toolFilterOf = (blocked: unknown, only?: unknown): ToolFilter => ({
  blocked: listOf(blocked),
  only: Array.isArray(only) ? listOf(only) : undefined,
});

export const MANAGED = "an administrator's settings, which may add servers or turn yours off";
