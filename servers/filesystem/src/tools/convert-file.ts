import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { parts, path } from './arguments.ts';

const pixels = z.int().min(1).max(65_535).optional();

export const convertFile = defineTool({
  name: 'convert_file',
  title: 'Convert files',
  description:
    'Resize or convert pictures, or save a document as md or a sheet as csv. Never overwrites.',
  effect: 'write',
  input: {
    source: path.describe('A file or glob; ignores case'),
    destination: path.optional().describe('A file or folder/; default: same folder'),
    format: z.string().optional().describe('e.g. jpg, png, webp, md, csv'),
    width: pixels,
    height: pixels,
    quality: z.int().min(1).max(100).optional(),
    stripMetadata: z.boolean().optional(),
    parts,
  },
  run: async (request, context: Context) =>
    (await import('../convert/convert-files.ts')).convertFiles(request, context),
});
