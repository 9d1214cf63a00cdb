import { option } from '@toolyard/kit';

export const options = {
  file: option.string({
    description: 'Where to keep the list',
    default: 'tasks.json',
    isPath: true,
  }),
};
