import { text as readAll } from 'node:stream/consumers';
import { argumentsOf, type CapturedTool } from '@toolyard/manifest';
import { UsageError } from '../errors.ts';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d.eE+-]+/g;

/** A tool's arguments, from JSON and from `KEY=VALUE` words. A list's key may be given again and again. */
export async function argumentsFor(
  tool: CapturedTool,
  words: string[],
  input: string | undefined,
): Promise<Record<string, unknown>> {
  const whole = await inputOf(input, words);
  const given = new Map<string, unknown>();
  for (const pair of words.filter((word) => !word.startsWith('{'))) {
    const [key, value] = argumentOf(pair, tool);
    const earlier = given.get(key);
    if (!given.has(key)) given.set(key, value);
    else if (Array.isArray(earlier)) given.set(key, earlier.concat(value));
    else throw new UsageError(`${key} is given twice, and takes one value.`);
  }
  return { ...whole, ...Object.fromEntries(given) };
}

async function inputOf(input: string | undefined, pairs: string[]): Promise<object> {
  const stray = pairs.find((pair) => !pair.includes('=') && !pair.startsWith('{'));
  if (stray) throw new UsageError(`Write "${stray}" as KEY=VALUE.`);
  if (pairs.filter((pair) => pair.startsWith('{')).length + Number(input !== undefined) > 1)
    throw new UsageError('Give the input as one JSON object.');
  const json =
    input === '-'
      ? await readAll(process.stdin)
      : (input ?? pairs.find((pair) => pair.startsWith('{')) ?? '{}');
  const value = parseJson(json, 'The input');
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw new UsageError('The input must be a JSON object.');
}

function argumentOf(pair: string, tool: CapturedTool): [string, unknown] {
  const [key, value] = [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)];
  const type = argumentsOf(tool.inputSchema).find(({ name }) => name === key)?.type ?? 'string';
  if (type === 'string[]' && !value.startsWith('[')) return [key, [value]];
  const takesText = type
    .split(' | ')
    .some((option) => option === 'string' || option.startsWith('"'));
  return [
    key,
    takesText && !type.endsWith('[]')
      ? value
      : parseJson(value, `${key} takes ${type}, and "${value}"`),
  ];
}

function parseJson(text: string, subject: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${subject} is not JSON: ${(error as Error).message}`);
  }
  // Rounded, a long id would name another record.
  const rounded = text
    .match(STRING_OR_NUMBER)
    ?.find((token) => /^-?\d{16,}$/.test(token) && String(Number(token)) !== token);
  if (rounded)
    throw new UsageError(`${rounded} has too many digits to be sent exactly as a number.`);
  return value;
}
