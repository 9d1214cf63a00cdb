import type { ContentBlock, Tool as WireTool } from '@modelcontextprotocol/server';
import type { Effect } from '@toolyard/manifest';
import * as z from 'zod';
import { portableSchema } from './arguments.ts';
import type { CallContext } from './call.ts';

type Result<Output> = Output extends z.ZodObject ? z.input<Output> : string | ContentBlock[];

export interface ToolDefinition<Input extends z.ZodRawShape, Output, Context> {
  /** snake_case, at most 30 characters. */
  name: string;
  title: string;
  description: string;
  /** Sets the annotations, and whether `--read-only` keeps the tool. */
  effect: Effect;
  /** A name by which `--tools` selects this tool together with others. */
  group?: string;
  /** Calling it again with the same arguments changes nothing more. */
  idempotent?: boolean;
  /** It reaches beyond this machine. */
  openWorld?: boolean;
  input: Input;
  /** The shape of a record. Leave it out for prose and images. */
  output?: Output;
  run: (
    args: z.output<z.ZodObject<Input>>,
    context: Context,
  ) => Result<Output> | Promise<Result<Output>>;
}

export interface Tool<Context = CallContext> {
  readonly effect: Effect;
  readonly group: string | undefined;
  /** The entry in `tools/list`. */
  readonly wire: WireTool;
  readonly input: z.ZodObject;
  readonly run: (args: never, context: Context) => unknown;
}

/** Declares a tool. Annotate `run`'s second parameter to receive the server's dependencies. */
export function defineTool<
  Input extends z.ZodRawShape,
  Output extends z.ZodObject | undefined = undefined,
  Context = CallContext,
>(definition: ToolDefinition<Input, Output, Context>): Tool<Context> {
  const { name, title, description, effect, idempotent, openWorld = false, output } = definition;
  const input = z.object(definition.input);
  const wire: WireTool = {
    name,
    title,
    description,
    inputSchema: portableSchema(input, 'input'),
    ...(output && { outputSchema: portableSchema(output, 'output') }),
    annotations: {
      readOnlyHint: effect === 'read',
      ...(effect !== 'read' && { destructiveHint: effect === 'destroy' }),
      ...(idempotent && { idempotentHint: true }),
      openWorldHint: openWorld,
    },
  };
  return { effect, group: definition.group, wire, input, run: definition.run };
}
