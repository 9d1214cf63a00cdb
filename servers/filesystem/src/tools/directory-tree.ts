import { type ContentBlock, defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { buildTree } from '../walk/tree.ts';
import { Walker } from '../walk/walker.ts';
import { excludePatterns, includeIgnored, path } from './arguments.ts';

export const directoryTree = defineTool({
  name: 'directory_tree',
  title: 'Show a folder tree',
  description: 'The tree below a folder, as JSON of {name, type, children}.',
  effect: 'read',
  input: {
    path,
    excludePatterns,
    depth: z.int().min(1).optional().describe('Levels to show'),
    includeIgnored,
  },
  run: async ({ path, depth, ...options }, { confinement, budget, signal }: Context) => {
    const walker = new Walker(confinement.resolve(path, 'read'), options, confinement);
    const { tree, notices } = await buildTree(walker, { depth, budget, signal });
    // Notices get a block of their own, so that the first one stays JSON.
    const texts = [JSON.stringify(tree), notices.trim()].filter(Boolean);
    return texts.map((text): ContentBlock => ({ type: 'text', text }));
  },
});
