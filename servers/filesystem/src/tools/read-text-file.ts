import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { readPage, type Selection } from '../text/read-page.ts';
import { withNearNames } from '../walk/near-names.ts';
import { encoding, path } from './arguments.ts';

const official = {
  path,
  head: z.int().min(0).optional().describe('Only the first N lines'),
  tail: z.int().min(0).optional().describe('Only the last N lines'),
};

function run(
  { path, ...selection }: Selection & { path: string },
  context: Context,
): Promise<string> {
  const file = context.confinement.resolve(path, 'read');
  return readPage(file, selection, context).catch((error) => {
    throw withNearNames(error, file, context.confinement);
  });
}

export const readTextFile = defineTool({
  name: 'read_text_file',
  title: 'Read a text file',
  description: 'Read a text file of any size, whole or by lines.',
  effect: 'read',
  input: {
    ...official,
    offset: z.int().min(1).optional().describe('First line, from 1'),
    limit: z.int().min(1).optional().describe('Number of lines'),
    fromByte: z.int().min(0).optional().describe('Resume inside a very long line'),
    lineNumbers: z.boolean().optional().describe('Start each line with its number and a tab'),
    encoding,
  },
  run,
});

export const readFile = defineTool({
  name: 'read_file',
  title: 'Read a file (older name)',
  description: 'Older name of read_text_file, which has more options.',
  effect: 'read',
  input: official,
  run,
});
