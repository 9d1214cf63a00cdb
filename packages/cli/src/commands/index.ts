import { existsSync } from 'node:fs';
import type { Journal } from '@toolyard/capture';
import { type IndexReport, writeCatalog } from '@toolyard/catalog';
import { findCheckout, readCheckout } from '@toolyard/catalog/sources';
import { removeFile } from '@toolyard/host';
import { UsageError } from '../errors.ts';
import { ProgressBar } from '../indexing/progress.ts';
import { bundledListings } from '../listings/bundled.ts';
import { complain, count, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

const NEED_CAPTURE = ['shard', 'jobs', 'refresh', 'skip-remotes', 'allow-host'] as const;

export async function run(invocation: Invocation<'index'>): Promise<Outcome> {
  const { operands, options } = invocation;
  const { out, import: imports = [], capture, merge = [], shard } = options;
  if (!out) throw new UsageError('Give --out FILE.');
  const stray =
    operands.length > 0
      ? 'A name'
      : NEED_CAPTURE.filter((flag) => options[flag]).map((flag) => `--${flag}`)[0];
  if (stray && !capture) throw new UsageError(`${stray} goes with --capture.`);
  if (shard && merge.length > 0)
    throw new UsageError('Give --merge when all shards have ended, and not with --shard.');

  const capturing =
    capture || merge.length > 0 ? await import('../indexing/capturing.ts') : undefined;
  const captures = capture ? capturing?.captureRun(out, invocation) : undefined;
  const merged = capturing?.journalsAt(merge) ?? [];
  const checkout = findCheckout(process.cwd());
  const own = checkout ? readCheckout(checkout) : bundledListings();
  const write = async (from: string[], journals: Journal[]): Promise<IndexReport> => {
    using bar = new ProgressBar();
    return await writeCatalog({
      out,
      own,
      imports: from,
      keepImports: capturing && from.length === 0,
      captures: each(journals, (journal) => journal.captures()),
      facts: each(journals, (journal) => journal.facts()),
      onProgress: bar.tick,
    });
  };

  // Shards may run side by side on one catalog, so they only read it.
  const isReadOnly = shard && imports.length === 0 && existsSync(out);
  const report = isReadOnly ? undefined : await write(imports, merged);
  for (const { source, read, repaired, skipped, isUpdate } of report?.imports ?? []) {
    for (const reason of skipped) complain(`Skipped ${reason}`);
    say(
      `${source}: ${count(read, isUpdate ? 'change' : 'version')}, ${repaired} repaired, ${skipped.length} skipped`,
    );
  }
  for (const reason of report?.contested ?? []) complain(`The listing ${reason}`);
  const captured = await captures?.start();
  if (captured) capturing?.sayCaptures(captured);
  const journal = captures?.journal;
  if (journal && shard) {
    say(`Wrote ${journal.path}. Add it to the catalog with --merge.`, 'green');
    return { json: { ...report, captures: captured, journal: journal.path } };
  }
  if (journal) {
    await write([], [journal]);
    removeFile(journal.path);
  }
  if (report)
    say(
      `Wrote ${out}: ${count(report.servers, 'server')} in ${count(report.versions, 'version')}`,
      'green',
    );
  return { json: { ...report, captures: captured } };
}

function* each<Item>(
  journals: Journal[],
  read: (journal: Journal) => Iterable<Item>,
): Generator<Item> {
  for (const journal of journals) yield* read(journal);
}
