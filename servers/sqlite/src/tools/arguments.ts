import { z } from '@toolyard/kit';

export const query = z.string();
export const table_name = z.string();
export const offset = z.int().min(0).optional().describe('How many to skip');

/** Declared as text, since not every client takes values of mixed type. A real array or object works too. */
export const params = z.unknown().optional().meta({
  type: 'string',
  description: 'JSON array for ?, or object for :name',
});

export const skip_undo = z.boolean().optional().describe('Only if refused as too large to undo');

export const newFile = z.string().describe('A new file in a --files folder');
