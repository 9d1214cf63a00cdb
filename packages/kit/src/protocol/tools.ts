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

/** In `--tools`, every tool that is offered without that flag. */
const DEFAULT_GROUP = 'default';

/** Applies `--read-only` and `--tools` to the one inventory. */
export function selectTools(
  all: Tool[],
  { readOnly, tools: wanted }: { readOnly: boolean; tools: string[] },
  optionalGroups: string[] = [],
): Map<string, Tool> {
  const namesOf = ({ wire, group }: Tool): (string | undefined)[] =>
    group && optionalGroups.includes(group)
      ? [wire.name, group]
      : [wire.name, group, DEFAULT_GROUP];
  const known = new Set([DEFAULT_GROUP, ...all.flatMap(namesOf)]);
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined) throw unknownName(unknown, all);
  const chosen = new Set<string | undefined>(wanted.length > 0 ? wanted : [DEFAULT_GROUP]);
  const selected = all
    .filter((tool) => !readOnly || tool.effect === 'read')
    .filter((tool) => namesOf(tool).some((name) => chosen.has(name)));
  return new Map(selected.map((tool) => [tool.wire.name, tool]));
}

function unknownName(name: string, all: Tool[]): UsageError {
  const tools = all.map((tool) => tool.wire.name);
  const groups = [...new Set([DEFAULT_GROUP, ...all.flatMap((tool) => tool.group ?? [])])];
  const hint = didYouMean(name, [...groups, ...tools]) ?? `The tools are ${tools.join(', ')}.`;
  return new UsageError(
    groups.length > 1
      ? `--tools names "${name}", which is not a tool or a group. ${hint} The groups are ${groups.join(', ')}.`
      : `--tools names "${name}", which is not a tool. ${hint}`,
  );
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
