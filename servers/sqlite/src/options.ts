import { historyOptions } from '@toolyard/history/tools';
import { option } from '@toolyard/kit';

export const options = {
  dbPath: option.list({
    description: 'A database file, made if missing. With none, ./sqlite_mcp_server.db',
    placeholder: 'FILE',
    positional: true,
    isPath: true,
  }),
  files: option.list({
    description: 'Offer import, export and backup, in this folder',
    placeholder: 'DIR',
    isPath: true,
  }),
  allowCredentials: option.boolean({
    description: 'Let those tools reach .env and other credential files',
  }),
  maxMemory: option.number({
    description: 'The most memory for one query',
    placeholder: 'MB',
    default: 1024,
    min: 300,
    max: 1_000_000,
  }),
  maxTemp: option.number({
    description: 'The most temporary disk for one query, or twice its database if more',
    placeholder: 'MB',
    default: 1024,
    min: 1,
    max: 1_000_000,
  }),
  ...historyOptions,
};
