import type { Configured, Entry } from '@toolyard/clients';
import { terminal } from '../terminal.ts';
import { type Known, maskCommand, maskSetting } from './command.ts';
import { isName, MASK } from './values.ts';

/** Keys of an entry that hold the names of variables or tools, or a kind. */
const HOLDS_NAMES =
  /^(type|name|source|env_vars|env_keys|env_http_headers|bearer_token_env_var|autoApprove|alwaysAllow|(disabled|enabled|include|exclude)_?[tT]ools)$/;

/** A name, unless it looks more like a value that was put in its place. */
export function maskName(name: string): string {
  const kind = /^(input|file|config|command):/.exec(name)?.[0] ?? '';
  return terminal.showsSecrets || isName(name.slice(kind.length)) ? name : kind + MASK;
}

/** An entry of any client's file in the same shape, with all that may be secret hidden. */
export function maskEntry(entry: Entry, known?: Known): Entry {
  if (terminal.showsSecrets) return entry;

  const mask = (value: unknown, key: string, holdsNames: boolean): unknown => {
    if (value === null || typeof value === 'boolean') return value;
    if (Array.isArray(value)) return value.map((item) => mask(item, key, holdsNames));
    if (typeof value === 'object' && !(value instanceof Date)) return maskRecord(value, holdsNames);
    const text = String(value);
    const isShown = known?.has(text) || (holdsNames && isName(text));
    return isShown || maskSetting(key, text) === text ? value : maskSetting(key, text);
  };
  const maskRecord = (record: object, holdsNames: boolean): Entry =>
    Object.fromEntries(
      Object.entries(record).map(([key, value], index) => [
        isName(key) ? key : `${MASK}${index + 1}`,
        mask(value, key, holdsNames || (record === entry && HOLDS_NAMES.test(key))),
      ]),
    );

  // A command's words are judged together: what one is depends on those before it.
  const masked = maskRecord(entry, false);
  const key = 'cmd' in entry ? 'cmd' : 'command';
  const { [key]: command, args } = entry;
  if (isWords(command)) masked[key] = maskCommand(command, known);
  else if (typeof command === 'string') {
    const [program, ...rest] = maskCommand([command, ...(isWords(args) ? args : [])], known);
    Object.assign(masked, { [key]: program }, isWords(args) && { args: rest });
  }
  return masked;
}

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

/** What an entry starts or connects to, with all that may be secret hidden. */
export function summaryOf({ command, args, url }: Configured, known?: Known): string {
  const masked = maskEntry(command ? { command: [command, ...args] } : { url }, known);
  const words = (masked.command ?? [masked.url]) as string[];
  return words.map((word) => (/^[^\s"]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
