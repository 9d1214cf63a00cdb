import type { Os } from './client.ts';

export type Shell = 'posix' | 'powershell';

export const shellOf = (os: Os): Shell => (os === 'windows' ? 'powershell' : 'posix');

const QUOTING: Record<Shell, { bare: RegExp; quote: (word: string) => string }> = {
  posix: {
    bare: /^[\w@+:,./-][\w@+=:,./-]*$/,
    quote: (word) => `'${word.replaceAll("'", `'\\''`)}'`,
  },
  // It would split `-a.b`, compute `1kb`, swallow `--`, and end a string at a curly quote.
  powershell: {
    bare: /^(--?[a-z][a-z-]*|[a-z][\w.-]*)$/i,
    quote: (word) => `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`,
  },
};

/** A line that runs exactly these words, with these variables set. */
export function commandLine(
  words: string[],
  shell: Shell,
  env: Record<string, string> = {},
): string {
  const { bare, quote } = QUOTING[shell];
  const word = (text: string): string => (bare.test(text) ? text : quote(text));
  const line = words.map(word).join(' ');
  const variables = Object.entries(env);
  if (shell === 'posix') {
    const settings = variables.map(([name, value]) => word(`${name}=${value}`));
    return settings.length > 0 ? `env ${settings.join(' ')} ${line}` : line;
  }
  const settings = variables.map(([name, value]) => `\${env:${name}} = ${quote(value)}; `);
  return `${settings.join('')}${line.startsWith("'") ? '& ' : ''}${line}`;
}

/**
 * Whether a word reaches a program whole. On Windows the program is often a `.cmd` file, whose
 * arguments cmd.exe reads again, and PowerShell 5 and 7 disagree on quotes and empty words.
 */
export function survives(word: string, shell: Shell): boolean {
  if (/\p{Cc}/u.test(word)) return false;
  return shell === 'posix' || !/["&|<>^%!]|^$|\s.*\\$/.test(word);
}
