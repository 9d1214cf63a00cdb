import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { Task } from '../task-list.ts';

export const addTask = defineTool({
  name: 'add_task',
  title: 'Add a task',
  description: 'Add a task to the list.',
  effect: 'write',
  input: { title: z.string().min(1).max(200).describe('What is to be done') },
  output: Task,
  run: ({ title }, { tasks }: Context) => tasks.add(title),
});
