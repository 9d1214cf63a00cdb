import { listInput, listSteps } from '@toolyard/history/tools';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { callersView } from '../undo/undo.ts';

export const listChanges = defineTool({
  name: 'list_changes',
  title: 'List changes',
  description: 'The changes made with these tools, newest first, each with its id for undo.',
  effect: 'read',
  input: listInput,
  run: ({ offset }, context: Context) =>
    listSteps(callersView(context), { offset, budget: context.budget }),
});
