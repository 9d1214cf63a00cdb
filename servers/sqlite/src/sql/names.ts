export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** A name as a person would write it in SQL: quoted only if it has odd characters. */
export function showName(name: string): string {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) ? name : quoteName(name);
}

export function unquote(token = ''): string {
  const [quote = ''] = token;
  if (quote === '[') return token.slice(1, -1);
  return `"'\``.includes(quote) ? token.slice(1, -1).replaceAll(quote + quote, quote) : token;
}

/** SQLite ignores the case of ASCII letters in a name, and of no others. */
export function fold(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
