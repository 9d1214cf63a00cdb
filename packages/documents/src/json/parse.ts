import { randomUUID } from 'node:crypto';
import { DocumentError } from '../errors.ts';

const MAX_DEPTH = 1000;
const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?:\s*:)?|[[\]{}]/g;
/** Starts the strings that stand in for numbers. No document can know it. */
const NUMBER = `${randomUUID()}:`;
const STAND_IN = new RegExp(`"${NUMBER}([^"]*)"`, 'g');

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Whether JavaScript would write this number in another way, or as another number. */
export const wouldChange = (number: string): boolean => String(Number(number)) !== number;

/** Replaces the chosen numbers in JSON or in a JSONPath by strings that keep their spelling. */
export function withStandIns(text: string, isChosen: (number: string) => boolean): string {
  let depth = 0;
  return text.replace(TOKEN, (token) => {
    const sign = token[0];
    if (sign === '"') return token;
    if (sign === ']' || sign === '}') depth--;
    else if (sign !== '[' && sign !== '{')
      return !token.endsWith(':') && isChosen(token) ? `"${NUMBER}${token}"` : token;
    else if (++depth > MAX_DEPTH)
      throw new DocumentError(`The JSON nests more than ${MAX_DEPTH} levels deep.`);
    return token;
  });
}

/** Reads JSON, or JSON Lines as an array, with stand-ins for the chosen numbers. */
export function parseJson(text: string, isChosen: (number: string) => boolean): Json {
  const source = withStandIns(text, isChosen);
  const lines = (): string => `[${source.trim().split(/\n\s*/).join(',')}]`;
  const value = parsed(source) ?? (source.trim() ? parsed(lines()) : undefined);
  if (value) return value.json;
  // The original text gives the error its true position.
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new DocumentError(`This is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function parsed(text: string): { json: Json } | undefined {
  try {
    return { json: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** Compact JSON, with every number spelt as its source did. */
export function writeJson(value: Json): string {
  return JSON.stringify(value).replace(STAND_IN, '$1');
}

export function typeOf(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'string' && value.startsWith(NUMBER) ? 'number' : typeof value;
}

/** One step of a JSONPath. */
export function stepTo(key: string | number): string {
  return typeof key === 'string' && /^[a-z_]\w*$/i.test(key)
    ? `.${key}`
    : `[${JSON.stringify(key)}]`;
}
