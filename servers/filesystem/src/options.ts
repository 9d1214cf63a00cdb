import { historyOptions } from '@toolyard/history/tools';
import { option } from '@toolyard/kit';

export const options = {
  directory: option.list({
    description: "A folder to work in. With none, the client's roots are used",
    placeholder: 'DIR',
    positional: true,
    isPath: true,
  }),
  readOnlyDir: option.list({
    description: 'A folder to read but not change, also inside another',
    placeholder: 'DIR',
    isPath: true,
  }),
  deny: option.list({ description: 'Block the paths that match', placeholder: 'GLOB' }),
  allowCredentials: option.boolean({
    description: 'Open .env, .ssh, private keys and other credential files',
  }),
  allowGitWrites: option.boolean({ description: 'Permit changes inside .git' }),
  ...historyOptions,
};
