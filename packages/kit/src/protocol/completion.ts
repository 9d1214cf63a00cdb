import type { Server } from '@modelcontextprotocol/server';
import type { Prompt } from '../prompt.ts';
import type { Resource } from '../resource.ts';
import type { Runtime } from './runtime.ts';

/** The protocol's limit. */
const MAX_VALUES = 100;

export function serveCompletion(
  server: Server,
  { prompts, resources }: { prompts: Prompt[]; resources: Resource[] },
  runtime: Runtime,
): void {
  server.setRequestHandler('completion/complete', ({ params }, request) =>
    runtime.answer(request, async (context) => {
      const { ref, argument } = params;
      const { complete = {} } =
        (ref.type === 'ref/prompt'
          ? prompts.find(({ wire }) => wire.name === ref.name)
          : resources.find(({ uri }) => uri === ref.uri)) ?? {};
      const completer = Object.hasOwn(complete, argument.name)
        ? complete[argument.name]
        : undefined;
      const all =
        (await completer?.(argument.value, context, params.context?.arguments ?? {})) ?? [];
      const values = all.slice(0, MAX_VALUES);
      return { completion: { values, total: all.length, hasMore: all.length > values.length } };
    }),
  );
}
