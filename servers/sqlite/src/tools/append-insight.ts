import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';

export const appendInsight = defineTool({
  name: 'append_insight',
  title: 'Note an insight',
  description: 'Add a finding to the memo://insights resource, which lasts until the server stops.',
  effect: 'write',
  input: { insight: z.string().min(1) },
  run: ({ insight }, { memo, budget }: Context) => {
    memo.add(insight, budget);
    return 'Insight added to memo';
  },
});
