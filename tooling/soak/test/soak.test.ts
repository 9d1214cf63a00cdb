import { expect, test } from 'vitest';
import { PARTS, runPart } from '../src/parts.ts';

test.runIf(process.platform === 'linux').each(Object.keys(PARTS))(
  'a short soak: %s',
  async (name) => {
    await expect(runPart(name, 1, 0.02)).resolves.toBeTypeOf('string');
  },
  120_000,
);
