import { option } from '@toolyard/kit';

/** Each gives a flag, a variable, a line of `--help` and an entry in `server.json`. */
export const options = {
  language: option.choice({
    description: 'The language whose rules divide words',
    choices: ['en', 'de', 'ja'],
    default: 'en',
  }),
};
