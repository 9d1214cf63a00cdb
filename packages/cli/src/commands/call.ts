import { text as readAll } from 'node:stream/consumers';
import { argumentsOf, type CapturedTool } from '@toolyard/manifest';
import { connect } from '@toolyard/probe';
import { Failure, UsageError } from '../errors.ts';
import { maskEchoes, type Target } from '../masking/echoes.ts';
import { resolveServer } from '../running/resolve.ts';
import { emit, isTerminal, positiveNumber, printable, terminal } from '../terminal.ts';
import { showTools } from '../tool-list.ts';
import type { Invocation, Outcome } from '../usage.ts';

const USUAL_TIMEOUT_SECONDS = 120;

/** A tool's description is full of ordinary words, some of which may be settings too. */
const SHORTEST_IN_DESCRIPTION = 8;

export async function run(invocation: Invocation<'call'>): Promise<Outcome> {
  const { operands, options, rest } = invocation;
  const target = await resolveServer(operands[0] ?? '', options, rest);
  try {
    return await call(target, invocation);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(maskEchoes((error as Error).message, target));
  }
}

async function call(
  target: Target,
  { operands: [, name, ...pairs], options }: Invocation<'call'>,
): Promise<Outcome> {
  const timeoutSeconds = positiveNumber(options.timeout, '--timeout') ?? USUAL_TIMEOUT_SECONDS;
  const patience = { timeout: timeoutSeconds * 1000 };
  await using connection = await connect(target, { timeoutSeconds });
  const { client } = connection;
  const { tools } = await client.listTools(undefined, patience);
  if (name === undefined) {
    const shown = tools.map((tool) => ({
      ...tool,
      description:
        tool.description && maskEchoes(tool.description, target, SHORTEST_IN_DESCRIPTION),
    }));
    showTools(shown);
    return { json: { tools: shown } };
  }

  const tool = tools.find((offered) => offered.name === name);
  if (!tool)
    throw new UsageError(
      `The server has no tool ${name}. It has: ${tools.map((offered) => offered.name).join(', ')}.`,
    );
  const args = {
    ...(await inputOf(options.input, pairs)),
    ...Object.fromEntries(
      pairs
        .filter((pair) => pair.includes('=') && !pair.startsWith('{'))
        .map((pair) => argumentOf(pair, tool)),
    ),
  };
  const answer = await client.callTool({ name, arguments: args }, patience);
  // What a tool returns is the data that was asked for. An error is a message like any other.
  const result: typeof answer = answer.isError
    ? JSON.parse(JSON.stringify(answer), (key, value) =>
        typeof value === 'string' && key !== 'type' ? maskEchoes(value, target) : value,
      )
    : answer;

  const texts = result.content.map((block) =>
    block.type === 'text' ? block.text : `[${block.type}: add --json to get it]`,
  );
  const text =
    texts.length > 0 ? texts.join('\n') : JSON.stringify(result.structuredContent ?? {}, null, 2);
  const stream = result.isError ? 'stderr' : 'stdout';
  // A pipe gets the text exactly as it came.
  if (!terminal.isJson)
    emit(
      stream,
      isTerminal(stream) || result.isError ? printable(text).replace(/\n?$/, '\n') : text,
    );
  return { json: result, hasFailed: result.isError === true };
}

async function inputOf(input: string | undefined, pairs: string[]): Promise<object> {
  const stray = pairs.find((pair) => !pair.includes('=') && !pair.startsWith('{'));
  if (stray) throw new UsageError(`Write "${stray}" as KEY=VALUE.`);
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
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${subject} is not JSON: ${(error as Error).message}`);
  }
}
