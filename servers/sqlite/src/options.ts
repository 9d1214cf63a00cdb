import { historyOptions } from '@toolyard/history/tools';
import { option } from '@toolyard/kit';

export const options = {
  dbPath: option.list({
    description: 'A database file, created if missing; by default ./sqlite_mcp_server.db',
    placeholder: 'FILE',
    positional: true,
    isPath: true,
  }),
  files: option.list({
    description: 'Allow import, export and backup in this folder',
    placeholder: 'DIR',
    isPath: true,
  }),
  allowCredentials: option.boolean({
    description: 'Let import and export reach .env and other credential files',
  }),
  maxMemory: option.number({
    description: 'Memory limit for one query',
    placeholder: 'MB',
    default: 1024,
    min: 300,
    max: 1_000_000,
  }),
  maxTemp: option.number({
    description: 'Temporary disk limit for one query; at least twice its database',
    placeholder: 'MB',
    default: 1024,
    min: 1,
    max: 1_000_000,
  }),
  ...historyOptions,
};
