/** An escape, a bracket expression, or any other character. */
const TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|./gs;
/** The escapes that mean the same without Perl's syntax. Only GNU's library has them. */
const SHARED_ESCAPES = process.platform === 'darwin' ? '' : 'bBsSwW';

/** The arguments that make `git grep` read a regex as its writer means it. */
export function regexArguments(pattern: string): string[] {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  // git leaves the CR of a CRLF in the line.
  const source = tokens.map((token) => (token === '$' ? '\r?$' : token)).join('');
  return [tokens.some((token, at) => isPerl(token, tokens[at - 1])) ? '-P' : '-E', '-e', source];
}

/** POSIX quietly reads these as something else: `\d` as "d", `[\w]` as "\" or "w", `a+?` as `a*`. */
function isPerl(token: string, previous = ''): boolean {
  if (token.startsWith('[')) return token.includes('\\');
  if (token === '?') return /^[(*+?}]$/.test(previous);
  return /^\\[a-z]$/i.test(token) && !SHARED_ESCAPES.includes(token.slice(1));
}
