import { writeCatalog } from '@toolyard/catalog';
import { findCheckout, readCheckout } from '@toolyard/catalog/sources';
import { UsageError } from '../errors.ts';
import { bundledListings } from '../listings/bundled.ts';
import { complain, count, printable, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

export async function run({
  options: { out, import: imports },
}: Invocation<'index'>): Promise<Outcome> {
  if (!out) throw new UsageError('Give --out FILE.');
  const checkout = findCheckout(process.cwd());
  const own = checkout ? readCheckout(checkout) : bundledListings();
  const report = await writeCatalog({
    out,
    own,
    imports,
    onProgress: process.stderr.isTTY ? progressBar() : undefined,
  }).finally(() => process.stderr.isTTY && process.stderr.write(CLEAR_LINE));
  for (const { source, read, repaired, skipped, isUpdate } of report.imports) {
    for (const reason of skipped) complain(`Skipped ${reason}`);
    say(
      `${source}: ${count(read, isUpdate ? 'change' : 'version')}, ${repaired} repaired, ${skipped.length} skipped`,
    );
  }
  say(
    `Wrote ${out}: ${count(report.servers, 'server')} in ${count(report.versions, 'version')}`,
    'green',
  );
  return { json: report };
}

function progressBar(): (step: string, done: number, total?: number) => void {
  let drawnAt = -Infinity;
  return (step, done, total) => {
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    // A registry does not say how many entries it has.
    const bar = total
      ? `[${'#'.repeat((done / total) * BAR_WIDTH).padEnd(BAR_WIDTH, '.')}] ${done} of ${total}`
      : `${done}`;
    process.stderr.write(
      CLEAR_LINE + printable(`${bar} ${step}`).slice(0, (process.stderr.columns || 80) - 1),
    );
  };
}
