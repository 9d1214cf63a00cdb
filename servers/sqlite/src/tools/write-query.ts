import { z } from '@toolyard/kit';
import type { Keeping } from '../engine/job.ts';
import { params, query, skip_undo } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { aboutSql, inTurn, recordWrite } from './recording.ts';

export const writeQuery = databaseTool({
  name: 'write_query',
  title: 'Change the database',
  description:
    'Run one statement or a script, all or nothing. Counts the rows changed or dropped, also by ' +
    'foreign keys and triggers, and gives any returned rows.',
  effect: 'destroy',
  input: {
    query,
    params,
    dry_run: z.boolean().optional().describe('Report the effect, then roll back'),
    skip_undo,
  },
  run: ({ skip_undo, ...args }, context) => {
    const write = (keeping?: Keeping): Promise<string> =>
      context.database.write('writeScript', args, keeping);
    if (args.dry_run) return inTurn(context, () => write());
    return recordWrite(context, { what: aboutSql(args.query), skipsUndo: skip_undo }, write);
  },
});
