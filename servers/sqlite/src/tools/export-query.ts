import { notice, plural, z } from '@toolyard/kit';
import { FORMAT_NAMES, formatOf } from '../export/endings.ts';
import { newFile, params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { recordNewFile } from './recording.ts';

export const exportQuery = databaseTool({
  name: 'export_query',
  title: 'Export rows to a file',
  description:
    'Write all rows of a query to a CSV, TSV, JSON, JSON Lines or .xlsx file. Never overwrites.',
  effect: 'write',
  input: {
    query,
    params,
    path: newFile,
    format: z.enum(FORMAT_NAMES).optional().describe("By default, the path's ending"),
  },
  run: async ({ path, ...args }, context) => {
    const { database, files } = context;
    const target = files.resolveEntry(path, 'write');
    const format = args.format ?? formatOf(path);
    const { rows, remarks } = await recordNewFile(context, 'export', target, (temporary) =>
      database.read('exportRows', { ...args, format, path: temporary }),
    );
    return `Exported ${plural(rows, 'row')} to ${target}${remarks.map(notice).join('')}`;
  },
});
