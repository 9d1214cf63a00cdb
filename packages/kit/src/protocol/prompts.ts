import type { Server } from '@modelcontextprotocol/server';
import { ToolError } from '@toolyard/host';
import type { Prompt } from '../prompt.ts';
import { didYouMean } from '../suggest.ts';
import type { Runtime } from './runtime.ts';

export function servePrompts(server: Server, prompts: Prompt[], runtime: Runtime): void {
  server.setRequestHandler('prompts/list', () => ({ prompts: prompts.map(({ wire }) => wire) }));

  server.setRequestHandler('prompts/get', async ({ params }, request) => {
    const question = await runtime.awaitRoots(request);
    if (question) return question;
    return runtime.answer(request, async (context) => {
      const prompt = prompts.find(({ wire }) => wire.name === params.name);
      if (!prompt) {
        const names = prompts.map(({ wire }) => wire.name);
        throw new ToolError(`Unknown prompt ${params.name}.`, {
          hint: didYouMean(params.name, names),
        });
      }
      return { messages: await prompt.get(params.arguments, context) };
    });
  });
}
