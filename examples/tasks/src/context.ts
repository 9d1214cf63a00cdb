import type { CallContext, OptionValues } from '@toolyard/kit';
import type { options } from './options.ts';
import { TaskList } from './task-list.ts';

export type Context = CallContext & { tasks: TaskList };

export function open({ file }: OptionValues<typeof options>): { tasks: TaskList } {
  return { tasks: new TaskList(file) };
}
