import { connect } from '@toolyard/probe';
import { Failure, UsageError } from '../errors.ts';
import { maskEchoes, type Target } from '../masking/echoes.ts';
import { argumentsFor } from '../running/arguments.ts';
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
  const args = await argumentsFor(tool, pairs, options.input);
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
