// Cursor takes a whole line as an entry's command. Other clients would look for a program of that name.
import { existsSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Configured } from '@toolyard/clients';

/** A word that every way of splitting reads alike: wholly in quotes, or with nothing that a shell acts on. */
const WORD = /(?:"([^"]*)"|'([^']*)'|([^\s"'`;&|<>]*[^\s"'`;&|<>\\]))(?:\s+|$)/gy;

/** A path may have spaces too, so one counts only if its first word is a file and the whole is not. */
function isLine(command: string): boolean {
  const first = /^(\S+)\s+\S/.exec(command)?.[1];
  if (!first) return false;
  if (!/[\\/]/.test(first)) return true;
  // Merely looking at another machine's share sends it the user's credentials.
  if (!isAbsolute(first) || /^[\\/]{2}/.test(first)) return false;
  return existsSync(first) && statSync(first).isFile() && !existsSync(command);
}

/** An entry with only the program as its command. Undefined where the words of its line are not sure. */
export function withLineSplit(configured: Configured): Configured | undefined {
  const line = configured.command?.trim() ?? '';
  if (!isLine(line)) return configured;
  const matches = [...line.matchAll(WORD)];
  const [command = '', ...args] = matches.map(
    ([, double, single, bare]) => double ?? single ?? bare ?? '',
  );
  const isWhole = matches.map(([text]) => text).join('') === line;
  return isWhole && !command.includes('=')
    ? { ...configured, command, args: [...args, ...configured.args] }
    : undefined;
}
