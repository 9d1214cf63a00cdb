import { defineTool } from '@toolyard/kit';
import { describeUses } from '../answers/uses.ts';
import type { Context } from '../context.ts';
import { answer, offset, symbol, wantedBy } from './answer.ts';

export const findReferences = defineTool({
  name: 'find_references',
  title: 'Find references',
  description:
    'The uses of a symbol in code, not in comments or strings. Gives each file, then LINE function: text.',
  effect: 'read',
  input: { ...symbol, offset },
  run: (args, context: Context) => {
    const wanted = wantedBy(args, context);
    return answer({ tool: 'find_references', ...args, ...wanted }, context, (reading) =>
      describeUses(wanted, undefined, reading),
    );
  },
});
