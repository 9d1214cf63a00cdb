import { z } from '@toolyard/kit';

// Arguments that several tools share. Every description costs context once per tool.

export const path = z.string();
export const encoding = z
  .string()
  .refine((name) => /^[\w :.-]*$/.test(name), 'Name an encoding')
  .optional()
  .describe('If not UTF-8, e.g. windows-1252');
export const offset = z.int().min(1).optional().describe('Start here');
export const excludePatterns = z.array(z.string()).max(100).default([]).describe('Globs');
export const includeIgnored = z.boolean().optional().describe('Also gitignored paths');
export const skipUndo = z.boolean().optional().describe('If refused as too large to undo');
/** Text that can be handed to a program. */
export const argumentText = z
  .string()
  .max(10_000)
  .refine((text) => !text.includes('\0'), 'Write NUL as \\x00');
export const globs = z.array(argumentText).max(100).optional().describe('e.g. *.ts, !*.test.ts');
export const parts = z
  .string()
  .optional()
  .describe('Pages, slides, sheets or members: 1-3,7 or a name');
