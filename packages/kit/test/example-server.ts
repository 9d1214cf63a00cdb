import { setTimeout as sleep } from 'node:timers/promises';
import {
  definePrompt,
  defineResource,
  defineServer,
  defineTool,
  option,
  run,
  ToolError,
  z,
} from '../src/index.ts';

const tool = (name, input, body, more = {}) =>
  defineTool({ name, title: name, description: name, effect: 'read', input, run: body, ...more });

await run(
  defineServer({
    package: {
      name: 'example',
      version: '1.2.3',
      description: 'An example.',
      mcpName: 'test/example',
      license: 'MIT',
      bin: { example: '' },
    },
    title: 'Example',
    categories: [],
    options: { greeting: option.string({ description: 'What to say', default: 'Hello' }) },
    open: ({ greeting }) => {
      console.log('opening');
      return { greeting, aborted: [] };
    },
    tools: [
      tool(
        'greet',
        {
          name: z.string(),
          times: z.int().positive().default(1),
          extras: z.array(z.object({ url: z.url().optional() })).optional(),
        },
        ({ name, times }, { greeting }) => `${greeting} ${name}. `.repeat(times),
      ),
      tool('count', { text: z.string() }, ({ text }) => ({ text, length: text.length }), {
        output: z.object({ text: z.string(), length: z.int() }),
      }),
      tool('fail', { foreseen: z.boolean() }, ({ foreseen }) => {
        throw foreseen ? new ToolError('It broke.', { hint: 'Mend it.' }) : new TypeError('oops');
      }),
      tool('wait', {}, async (_, { signal, aborted, progress }) => {
        signal.addEventListener('abort', () => aborted.push(signal.reason.message));
        for (let step = 1; step <= 1000; step++) progress(step, 1000);
        return sleep(60_000, 'done', { signal });
      }),
      tool('hang', {}, () => new Promise(() => {})),
      tool('aborted', {}, (_, { aborted }) => aborted.join()),
      tool(
        'save',
        {},
        (_, { progress }) => {
          progress(1);
          return sleep(400, 'saved');
        },
        { effect: 'write' },
      ),
    ],
    resources: [
      defineResource({
        name: 'motto',
        title: 'Motto',
        description: 'A motto',
        uri: 'example://motto',
        mimeType: 'text/plain',
        read: () => ({ text: 'Onward' }),
      }),
      defineResource({
        name: 'word',
        title: 'Word',
        description: 'A word',
        uri: 'example://words/{word}',
        read: ({ variables }) => ({ text: variables.word }),
      }),
    ],
    prompts: [
      definePrompt({
        name: 'poem',
        title: 'Poem',
        description: 'Ask for a poem',
        input: { topic: z.string().describe('About what'), form: z.string().optional() },
        complete: { topic: (typed) => Array.from({ length: 150 }, (_, n) => `${typed}${n}`) },
        run: ({ topic }) => `Write of ${topic}.`,
      }),
    ],
  }),
);
