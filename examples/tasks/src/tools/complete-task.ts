import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { Task } from '../task-list.ts';

export const completeTask = defineTool({
  name: 'complete_task',
  title: 'Complete a task',
  description: 'Mark a task as done.',
  effect: 'destroy',
  idempotent: true,
  input: { id: z.int().describe('As list_tasks gives it') },
  output: Task,
  run: ({ id }, { tasks }: Context) => tasks.complete(id),
});
