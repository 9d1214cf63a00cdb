import { fold } from '../sql/names.ts';
import { tokensOf } from '../sql/split.ts';

const HAS_CASE_BEYOND_ASCII = /(?![a-zA-Z])[\p{Lu}\p{Ll}]/u;
const ASCII_ONLY =
  'LIKE, NOCASE, lower() and upper() know only the case of A-Z. casefold(), unicode_lower() and unicode_upper() know all.';

/**
 * A remark for a query whose answer may be wrong because SQLite takes É and é for different letters.
 * Without `rows`, as for a write, any text that it converts may have such letters.
 */
export function remarkOnCase(query: string, params: unknown, rows?: string): string | undefined {
  if (!/like|nocase|lower|upper/i.test(query)) return undefined;
  const tokens = [...tokensOf(query)];
  const has = (...words: string[]): boolean => tokens.some((token) => words.includes(fold(token)));
  const converts = has('lower', 'upper');
  if (!converts && (!has('like', 'nocase') || has('casefold', 'unicode_lower', 'unicode_upper')))
    return undefined;
  if (converts && rows === undefined) return ASCII_ONLY;
  const texts = [
    ...tokens.filter((token) => token.startsWith("'")),
    JSON.stringify(params ?? ''),
    (converts && rows) || '',
  ];
  return texts.some((text) => HAS_CASE_BEYOND_ASCII.test(text)) ? ASCII_ONLY : undefined;
}
