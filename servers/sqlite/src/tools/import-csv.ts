import { z } from '@toolyard/kit';
import { skip_undo, table_name } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { recordWrite } from './recording.ts';

export const importCsv = databaseTool({
  name: 'import_csv',
  title: 'Import a CSV file',
  description:
    'Load a CSV file into a new table, all or nothing. Finds the separator, header and types. Codes such as 007 stay text.',
  effect: 'write',
  input: {
    path: z.string().describe('A file in the files folder'),
    table_name,
    append: z.boolean().optional().describe('Add to an existing table'),
    delimiter: z.string().length(1).optional(),
    header_row: z.int().min(0).max(1000).optional().describe('From 1; 0 for none'),
    encoding: z.string().optional().describe('If not UTF-8, e.g. windows-1252'),
    pad_short_rows: z.boolean().optional(),
    skip_undo,
  },
  run: ({ path, skip_undo, ...args }, context) => {
    const source = context.files.resolve(path, 'read');
    const what = `the import of ${source} into ${args.table_name}`;
    return recordWrite(context, { what, skipsUndo: skip_undo }, (keeping) =>
      context.database.write('importCsv', { ...args, path: source }, keeping),
    );
  },
});
