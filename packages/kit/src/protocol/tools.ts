import { ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server';
import { UsageError } from '@toolyard/transport';
import { parseArguments } from '../arguments.ts';
import { errorResult, toolResult } from '../results.ts';
import { didYouMean } from '../suggest.ts';
import type { Tool } from '../tool.ts';
import { countCall } from '../young-generation.ts';
import type { Runtime } from './runtime.ts';

/** A write that has passed its point of no return should report success, not a timeout. */
export const WRITE_GRACE_MS = 5000;

/** Applies `--read-only` and `--tools` to the one inventory. */
export function selectTools(
  all: Tool[],
  { readOnly, tools: wanted }: { readOnly: boolean; tools: string[] },
): Map<string, Tool> {
  const names = all.map((tool) => tool.wire.name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) ?? `The tools are ${names.join(', ')}.`;
    throw new UsageError(`--tools names "${unknown}", which is not a tool. ${hint}`);
  }
  const selected = all
    .filter((tool) => !readOnly || tool.effect === 'read')
    .filter((tool) => wanted.length === 0 || wanted.includes(tool.wire.name));
  return new Map(selected.map((tool) => [tool.wire.name, tool]));
}

export function serveTools(server: Server, tools: Map<string, Tool>, runtime: Runtime): void {
  server.setRequestHandler('tools/list', () => ({
    tools: [...tools.values()].map((tool) => tool.wire),
  }));

  server.setRequestHandler('tools/call', async ({ params }, request) => {
    countCall();
    const tool = tools.get(params.name);
    if (!tool) {
      const hint = didYouMean(params.name, tools.keys()) ?? 'tools/list has those on offer.';
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `Unknown tool ${params.name}. ${hint}`,
      );
    }
    const question = await runtime.awaitRoots(request);
    if (question) return question;
    try {
      const args = parseArguments(tool.input, tool.wire.inputSchema, params.arguments);
      const graceMs = tool.effect === 'read' ? 0 : WRITE_GRACE_MS;
      const value = await runtime.call(request, (context) => tool.run(args, context), graceMs);
      return toolResult(value, runtime.budget);
    } catch (error) {
      // The SDK sends no answer to a cancelled call, so its error is of no interest.
      const text = request.mcpReq.signal.aborted ? 'Cancelled.' : runtime.describe(error);
      return errorResult(text, runtime.budget);
    }
  });
}
