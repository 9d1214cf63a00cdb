import { defineResource } from '@toolyard/kit';
import type { Context } from '../context.ts';

export const settings = defineResource<Context>({
  name: 'settings',
  title: 'Settings',
  description: 'The language whose rules are in use.',
  uri: 'words://settings',
  mimeType: 'application/json',
  read: (_, { segmenter }) => ({
    text: JSON.stringify({ language: segmenter.resolvedOptions().locale }),
  }),
});
