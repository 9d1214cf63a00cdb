import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageOfReading } from '../src/paging.ts';

test('pages fit the budget, count code points and add up to the whole', async () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', '😀', '\n', 'é'),
    minLength: 1,
    maxLength: 2000,
    size: 'max',
  });
  const property = fc.property(texts, fc.integer({ min: 1, max: 900 }), (text, length) => {
    let whole = '';
    for (let start = 0; !Number.isNaN(start); ) {
      expect(start).toBe([...whole].length);
      const [page] = pageOfReading({ text, remarks: [] }, { url: 'u', start, length, budget: 500 });
      expect(page.text.length).toBeLessThanOrEqual(500);
      const [, body, next] = /^Contents of u:\n(.*?)(?:\n\n<error>.* of (\d+) to.*)?$/s.exec(
        page.text,
      );
      whole += body;
      start = Number(next);
    }
    expect(whole).toBe(text);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
