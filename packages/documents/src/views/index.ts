export { type Block, joinBlocks, splitMarkdown } from './blocks.ts';
export { blocksOfParts } from './parts.ts';
export type { Reading, View } from './reading.ts';
export { applyView, type Source } from './views.ts';
