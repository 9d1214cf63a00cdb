import type { PromptMessage, Prompt as WirePrompt } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { parseArguments, portableSchema } from './arguments.ts';
import type { CallContext } from './call.ts';
import type { Completer } from './resource.ts';

/** A string stands for one message from the user. */
type Messages = string | PromptMessage[];

export interface PromptDefinition<Input extends z.ZodRawShape, Context> {
  name: string;
  title: string;
  description: string;
  /** Clients send every argument of a prompt as a string. */
  input: Input;
  complete?: Record<string, Completer<Context>>;
  run: (args: z.output<z.ZodObject<Input>>, context: Context) => Messages | Promise<Messages>;
}

export interface Prompt<Context = CallContext> {
  /** The entry in `prompts/list`. */
  readonly wire: WirePrompt;
  readonly complete: Record<string, Completer<Context>> | undefined;
  readonly get: (args: unknown, context: Context) => Promise<PromptMessage[]>;
}

export function definePrompt<Input extends z.ZodRawShape, Context = CallContext>(
  definition: PromptDefinition<Input, Context>,
): Prompt<Context> {
  const { name, title, description, complete, run } = definition;
  const input = z.object(definition.input);
  const schema = portableSchema(input, 'input');
  const promptArguments = Object.entries(schema.properties ?? {}).map(([argument, property]) => ({
    name: argument,
    description: (property as { description?: string }).description,
    required: schema.required?.includes(argument) ?? false,
  }));
  return {
    wire: { name, title, description, arguments: promptArguments },
    complete,
    get: async (args, context) => {
      const messages = await run(parseArguments(input, schema, args), context);
      if (typeof messages !== 'string') return messages;
      return [{ role: 'user', content: { type: 'text', text: messages } }];
    },
  };
}
