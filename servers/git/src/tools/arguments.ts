import { z } from '@toolyard/kit';

// Arguments that several tools share. Every description costs context once per tool.

export const text = z.string();
export const optionalText = z.string().optional();
export const toggle = z.boolean().optional();
export const paths = z.array(z.string()).max(1000).optional();
export const somePaths = z.array(z.string()).min(1).max(1000);
export const line = z.int().min(1).optional();
export const offset = z.int().min(1).optional();
export const count = (fallback: number): z.ZodDefault<z.ZodInt> => z.int().min(1).default(fallback);
export const mainline = z.int().min(1).optional().describe('For a merge: which parent');
