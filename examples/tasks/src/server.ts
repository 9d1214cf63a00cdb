import { defineServer } from '@toolyard/kit';
import packageJson from '../package.json' with { type: 'json' };
import { open } from './context.ts';
import { options } from './options.ts';
import { addTask } from './tools/add-task.ts';
import { completeTask } from './tools/complete-task.ts';
import { listTasks } from './tools/list-tasks.ts';

export const server = defineServer({
  package: packageJson,
  title: 'Tasks',
  categories: ['productivity'],
  options,
  open,
  tools: [listTasks, addTask, completeTask],
});
