import { z } from '@toolyard/kit';
import { findFile } from '../files/find-file.ts';
import type { TableImport } from '../import/import.ts';
import { skip_undo, table_name } from './arguments.ts';
import { type DatabaseContext, databaseTool } from './database-tool.ts';
import { recordWrite } from './recording.ts';

const input = {
  path: z.string().describe('A file in a --files folder'),
  table_name,
  append: z.boolean().optional().describe('Add to an existing table'),
  // Declared as text for the same reason as params.
  types: z.unknown().optional().meta({
    type: 'string',
    description:
      'JSON object of column (or *) to text, integer, real, decimal_point, decimal_comma, date_dmy, date_mdy or date_serial',
  }),
  header_row: z.int().min(0).max(1000).optional().describe('From 1; 0 for none'),
  header_rows: z
    .int()
    .min(0)
    .max(10)
    .optional()
    .describe('How many to join; 0 if header_row is data'),
  delimiter: z.string().length(1).optional(),
  quotes: z.boolean().optional().describe('false if " is an ordinary character'),
  encoding: z.string().optional().describe('If not UTF-8, e.g. windows-1252'),
  pad_short_rows: z.boolean().optional(),
  keep_total: z.boolean().optional(),
  skip_undo,
};

type Arguments = Omit<TableImport, 'path'> & { path: string; skip_undo?: boolean | undefined };

async function run(
  { path, skip_undo, ...args }: Arguments,
  context: DatabaseContext,
): Promise<string> {
  const [source, ...namesakes] = findFile(context.files, path);
  const what = `the import of ${source} into ${args.table_name}`;
  const report = await recordWrite(context, { what, skipsUndo: skip_undo }, (keeping) =>
    context.database.write('importTable', { ...args, path: source }, keeping),
  );
  if (namesakes.length === 0) return report;
  return `${report}\nRead ${source}. To read ${namesakes.join(' or ')} instead, give that full path.`;
}

export const importTable = databaseTool({
  name: 'import_table',
  title: 'Import a table from a file',
  description:
    'Load a CSV, TSV, JSON or JSON Lines file, or a sheet of an .xlsx, .xls or .ods workbook, into a new table, all or nothing. Finds the header and types, and says what it rewrote or was unsure of. Codes such as 007 stay text.',
  effect: 'write',
  input: {
    ...input,
    sheet: z.string().optional().describe('Default: the first'),
    range: z.string().optional().describe('Cells of the sheet, e.g. B3:F90 or B3:F'),
    key: z.string().optional().describe('Where a JSON object has the rows, e.g. data.items'),
  },
  run,
});

export const importCsv = databaseTool({
  name: 'import_csv',
  title: 'Import a CSV file',
  description: 'As import_table, for CSV.',
  effect: 'write',
  input,
  run,
});
