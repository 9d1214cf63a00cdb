import { historyOptions } from '@toolyard/history/tools';
import { option } from '@toolyard/kit';

export const options = {
  repository: option.list({
    description:
      "A repository, or a folder of them. With none, the client's roots or the working directory",
    placeholder: 'DIR',
    short: 'r',
    positional: true,
    isPath: true,
  }),
  allowRemote: option.boolean({ description: 'Offer fetch, pull and push' }),
  allowCredentials: option.boolean({
    description: 'Show and stage .env, private keys and other credential files',
  }),
  ...historyOptions,
  verbose: option.boolean({ description: 'Log each git command that runs', short: 'v' }),
};
