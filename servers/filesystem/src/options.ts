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
  deny: option.list({ description: 'Shut the paths that match', placeholder: 'GLOB' }),
  allowCredentials: option.boolean({
    description: 'Open .env, .ssh, private keys and other credential files',
  }),
  allowGitWrites: option.boolean({ description: 'Permit changes inside .git' }),
  stateDir: option.string({
    description: "Where to keep undo history, in place of the user's state folder",
    placeholder: 'DIR',
    isPath: true,
  }),
  undoMaxSize: option.number({
    description: 'The size of undo history; one step may take a quarter',
    placeholder: 'MB',
    default: 1024,
    min: 1,
    max: 1_000_000,
  }),
  undoMaxAge: option.number({
    description: 'How long a change can be undone',
    placeholder: 'DAYS',
    default: 14,
    min: 0.001,
    max: 3650,
  }),
};
