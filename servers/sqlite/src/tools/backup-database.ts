import { newFile } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { recordNewFile } from './recording.ts';

export const backupDatabase = databaseTool({
  name: 'backup_database',
  title: 'Back up the database',
  description: 'Make a consistent copy of the database, also while it is in use. Never overwrites.',
  effect: 'write',
  input: { path: newFile },
  run: async ({ path }, context) => {
    const { database, files } = context;
    const target = files.resolveEntry(path, 'write');
    const bytes = await recordNewFile(context, 'backup', target, (temporary) =>
      database.read('backup', { path: temporary }),
    );
    return `Backed up ${bytes} bytes to ${target}`;
  },
});
