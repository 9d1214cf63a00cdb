import { randomBytes } from 'node:crypto';
import CFB from 'cfb';
import { expect, test } from 'vitest';
import { openCompoundFile } from '../src/compound-file.ts';
import { DocumentError } from '../src/errors.ts';

function fileOf(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [path, bytes] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${path}`, bytes);
  return CFB.write(file, { type: 'buffer' });
}

test('reads small, large and nested streams that another library wrote', () => {
  const sizes = { Empty: 0, Small: 4095, Plain: 4096, Large: 7_500_000, 'Inner/Book': 70 };
  const streams = Object.entries(sizes).map(([path, size]) => [path, randomBytes(size)] as const);
  const file = openCompoundFile(fileOf(Object.fromEntries(streams)));
  for (const [path, bytes] of streams) {
    expect(file.stream(path.toUpperCase())?.equals(bytes), path).toBe(true);
  }
  expect(file.stream('Book')).toBeUndefined();
});

test('ends, with a reason if it fails, wherever a link points', () => {
  const bytes = fileOf({ A: Buffer.alloc(100), B: Buffer.alloc(4096) });
  const failures = new Set<unknown>();
  for (let at = 28; at < bytes.length; at += 4) {
    for (const link of [0, 1, 2, 3, 2 ** 31 - 1]) {
      if (bytes.readInt32LE(at) === 0) continue;
      const copy = Buffer.from(bytes);
      copy.writeInt32LE(link, at);
      try {
        ['A', 'B', 'C'].map(openCompoundFile(copy).stream);
      } catch (error) {
        failures.add((error as Error).constructor);
      }
    }
  }
  expect([...failures]).toEqual([DocumentError]);
});
