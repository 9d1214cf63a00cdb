import { ToolError } from '@toolyard/kit';

/** In MB. */
export interface Limits {
  memory: number;
  temp: number;
}

const NAMES: Record<keyof Limits, string> = { memory: 'memory', temp: 'temporary disk space' };

/** The process was killed for passing a limit. */
export class OverLimit extends ToolError {
  constructor(which: keyof Limits, limits: Limits) {
    super(
      `The query was stopped at the limit of ${limits[which]} MB of ${NAMES[which]} (--max-${which}). Nothing was changed.`,
      {
        hint: 'Look for a join without its condition, or a recursion without an end. Take fewer rows or columns, and read a large value with substr().',
      },
    );
  }
}
