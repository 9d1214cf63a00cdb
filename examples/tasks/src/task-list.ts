import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { ToolError, z } from '@toolyard/kit';

export const Task = z.object({ id: z.int(), title: z.string(), isDone: z.boolean() });
type Task = z.infer<typeof Task>;

export class TaskList {
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  all(): Task[] {
    if (!existsSync(this.#file)) return [];
    return z.array(Task).parse(JSON.parse(readFileSync(this.#file, 'utf8')));
  }

  add(title: string): Task {
    const tasks = this.all();
    const task = { id: tasks.length + 1, title, isDone: false };
    this.#save([...tasks, task]);
    return task;
  }

  complete(id: number): Task {
    const tasks = this.all();
    const task = tasks.find((known) => known.id === id);
    if (!task) throw new ToolError(`There is no task ${id}.`, { hint: 'See list_tasks.' });
    task.isDone = true;
    this.#save(tasks);
    return task;
  }

  /** Through a rename, so that a crash leaves the old list or the new one. */
  #save(tasks: Task[]): void {
    writeFileSync(`${this.#file}.new`, JSON.stringify(tasks), { flush: true });
    renameSync(`${this.#file}.new`, this.#file);
  }
}
