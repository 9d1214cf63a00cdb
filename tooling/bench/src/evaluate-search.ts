// How often a right server is among the first five results.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Catalog, writeCatalog } from '@toolyard/catalog';
import { readCheckout } from '@toolyard/catalog/sources';
import { TOP } from './peers.ts';
import labelled from './search-queries.json' with { type: 'json' };

const [dump, only] = process.argv.slice(2);
if (!dump) {
  console.error('Usage: pnpm evaluate:search REGISTRY_DUMP_JSON [tuning]');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'toolyard-search-'));
const out = join(folder, 'catalog.db');
await writeCatalog({ out, own: readCheckout(TOP), imports: [dump] });
for (const [parity, half] of (only ? ['tuning'] : ['tuning', 'held out']).entries()) {
  using catalog = Catalog.open(out);
  const ranks = labelled.queries
    .filter((_, index) => index % 2 === parity)
    .map(([text = '', right = '']) => {
      const names = catalog.search({ text, limit: 5 }).hits.map(({ name }) => name);
      const rank = names.findIndex((name) => new RegExp(right).test(name));
      if (rank !== 0)
        console.log(
          `  ${rank === -1 ? 'Missed' : `Place ${rank + 1}`}: ${text} → ${names.join(', ')}`,
        );
      return rank;
    });
  const [found, first] = [ranks.filter((rank) => rank >= 0), ranks.filter((rank) => rank === 0)];
  console.log(
    `${half}: ${found.length} of ${ranks.length} in the first five, ${first.length} first`,
  );
}
rmSync(folder, { recursive: true });
