import { notice, plural, z } from '@toolyard/kit';
import { createWhole } from '../files/new-file.ts';
import { newFile, params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const exportQuery = databaseTool({
  name: 'export_query',
  title: 'Export rows to a file',
  description: 'Write all rows of a query to a CSV or JSON file. Never overwrites.',
  effect: 'write',
  input: {
    query,
    params,
    path: newFile,
    format: z.enum(['csv', 'json']).optional().describe("By default, the path's ending"),
  },
  run: async (
    { path, format = /\.json$/i.test(path) ? 'json' : 'csv', ...args },
    { database, files },
  ) => {
    const target = files.resolveEntry(path, 'write');
    const { rows, guarded } = await createWhole(target, (temporary) =>
      database.read('exportRows', { ...args, format, path: temporary }),
    );
    const remark = `${plural(guarded, 'text')} got a leading ' so as not to run as a formula. JSON keeps texts as they are.`;
    return `Exported ${plural(rows, 'row')} to ${target}${guarded > 0 ? notice(remark) : ''}`;
  },
});
