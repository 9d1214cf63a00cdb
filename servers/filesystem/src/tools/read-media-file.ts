import { pathToFileURL } from 'node:url';
import { type ContentBlock, defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { readMedia } from '../text/media.ts';
import { RegularFile } from '../text/regular-file.ts';
import { path } from './arguments.ts';

export const readMediaFile = defineTool({
  name: 'read_media_file',
  title: 'Read an image or sound',
  description: 'Return an image, a sound or another binary file of up to 7 MB.',
  effect: 'read',
  input: { path },
  run: async ({ path }, { confinement }: Context): Promise<ContentBlock[]> => {
    using file = new RegularFile(confinement.resolve(path, 'read'));
    const { mimeType, blob } = await readMedia(file);
    const [type] = mimeType.split('/');
    if (type === 'image' || type === 'audio') return [{ type, mimeType, data: blob }];
    return [{ type: 'resource', resource: { uri: pathToFileURL(file.path).href, mimeType, blob } }];
  },
});
