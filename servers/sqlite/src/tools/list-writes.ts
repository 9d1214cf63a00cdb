import { listInput, listSteps } from '@toolyard/history/tools';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { callersView } from './callers-view.ts';

export const listWrites = defineTool({
  name: 'list_writes',
  title: 'List writes',
  description: 'The changes made with these tools, newest first, each with its id for undo_write.',
  effect: 'read',
  input: listInput,
  run: ({ offset }, context: Context) =>
    listSteps(callersView(context), { offset, budget: context.budget }),
});
