import { notice, plural, z } from '@toolyard/kit';
import { newFile, params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { recordNewFile } from './recording.ts';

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
  run: async ({ path, format = /\.json$/i.test(path) ? 'json' : 'csv', ...args }, context) => {
    const { database, files } = context;
    const target = files.resolveEntry(path, 'write');
    const { rows, guarded } = await recordNewFile(context, 'export', target, (temporary) =>
      database.read('exportRows', { ...args, format, path: temporary }),
    );
    const remark = `${plural(guarded, 'text')} got a leading ' so as not to run as a formula. JSON keeps texts as they are.`;
    return `Exported ${plural(rows, 'row')} to ${target}${guarded > 0 ? notice(remark) : ''}`;
  },
});
