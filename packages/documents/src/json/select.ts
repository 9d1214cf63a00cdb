import { JSONPathEnvironment, JSONPathError, type JSONValue } from 'json-p3';
import { DocumentError } from '../errors.ts';
import { type Json, parseJson, stepTo, withStandIns, wouldChange } from './parse.ts';

/** Too long for a double to tell from its neighbours. */
const LONG_INTEGER = /^-?\d{16,}$/;
const environment = new JSONPathEnvironment({ maxRecursionDepth: Infinity });

export interface Selection {
  matches: { path: string; value: Json }[];
  /** The path can reach one value at most. */
  isSingular: boolean;
}

/** What a JSONPath (RFC 9535) reaches. The leading `$` may be left out. */
export function select(text: string, selector: string): Selection {
  const path = selector
    .trim()
    .replace(/^(?![$.[])/, '.')
    .replace(/^(?!\$)/, '$');
  // Filters compare real numbers, but a long id that the path names is compared by its digits.
  const ids = new Set<string>();
  const exactPath = path.replace(
    /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|([<>=!]=?)\s*(-?\d+)(?![\d.eE])/g,
    (whole, operator, number) => {
      if (
        !LONG_INTEGER.test(number ?? '') ||
        (/[<>]/.test(operator) && Number.isSafeInteger(Number(number)))
      )
        return whole;
      if (/[<>]/.test(operator))
        throw new DocumentError(
          `${number} is too long to be compared exactly, except with == and !=.`,
        );
      ids.add(number);
      return operator + withStandIns(number, () => true);
    },
  );
  const exact = parseJson(text, wouldChange);
  try {
    const query = environment.compile(exactPath);
    const { nodes } = query.query(parseJson(text, (number) => ids.has(number)) as JSONValue);
    const matches = nodes.map(({ location }) => ({
      path: `$${location.map(stepTo).join('')}`,
      value: location.reduce(
        (value: Json, key) => (value as Record<string, Json>)[key] as Json,
        exact,
      ),
    }));
    return { matches, isSingular: query.singularQuery() };
  } catch (cause) {
    if (!(cause instanceof JSONPathError)) throw cause;
    throw new DocumentError(`Not a JSONPath: ${cause.message}`, {
      hint: `For example: $.items[0], $["a-b"], $.items[*].name, $..id, $.items[?@.size > 5]`,
      cause,
    });
  }
}

/** A member that stands alone as a filter's test. The last name in it is captured. */
const BARE_TEST =
  /(?:[?!]|(?<!\w)\(|&&|\|\|)\s*(@(?:\.([\p{L}\p{N}_]+)|\[['"]([^'"]*)['"]\]|\[\d+\])+)\s*(?=[\])]|&&|\|\|)/gu;

/** `[?@.active]` reads like a test for true, but RFC 9535 makes it one for presence. */
export function doubtOnPath(text: string, selector: string): string | undefined {
  const falsy = new Set(
    Array.from(text.matchAll(/"([^"\\]*)"\s*:\s*(?:false|null)/g), ([, key]) => key),
  );
  const [, member] =
    [...selector.matchAll(BARE_TEST)].find(([, , name, quoted]) => falsy.has(name ?? quoted)) ?? [];
  return (
    member &&
    `In a filter, ${member} tests only that the member exists, even if it is false or null. To test its value, write ${member} == true or ${member} != null.`
  );
}
