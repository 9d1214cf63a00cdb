import { defineTool, pageOf, z } from '@toolyard/kit';
import type { Context } from '../context.ts';

export const listTasks = defineTool({
  name: 'list_tasks',
  title: 'List tasks',
  description: 'The open tasks, each after its id.',
  effect: 'read',
  input: { offset: z.int().min(1).optional().describe('First task to show, from 1') },
  run: ({ offset }, { tasks, budget }: Context) => {
    const open = tasks.all().filter(({ isDone }) => !isDone);
    const lines = open.map(({ id, title }) => `${id}. ${title}`);
    return pageOf(lines, { budget, offset, unit: 'tasks' }, { ifEmpty: 'Nothing to do.' });
  },
});
