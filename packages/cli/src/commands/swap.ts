import { isUnreleased } from '@toolyard/catalog/sources';
import project from '../../../../toolyard.json' with { type: 'json' };
import { Batch } from '../configs/batch.ts';
import { type Installed, named, readInstalled } from '../configs/read.ts';
import { reword } from '../configs/reword.ts';
import { Failure } from '../errors.ts';
import { ourListingFor, replacementFor } from '../launch/ours.ts';
import { packageIn, wordsOf } from '../launch/package.ts';
import { swappedWords } from '../launch/swap.ts';
import { localBuildOf } from '../listings/bundled.ts';
import { say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

/** Where ours is stricter, so that something which worked may now need a flag. */
const STRICTER: Record<string, string> = {
  filesystem: 'Ours blocks credential files, such as .env, unless it gets --allow-credentials.',
  git: "Ours opens only the repositories that are named or, with none, the client's roots or the working directory.",
  sqlite: 'Ours enforces foreign keys.',
  fetch: 'Ours reaches only public addresses, unless it gets --allow-host or --allow-private.',
};

/** Some clients keep such rules where they cannot be read, so this is always said. */
const MORE_TOOLS =
  "Ours has more tools, including ones that change and delete. A client's rules for tools by name do not cover those.";

export async function run({ operands, options }: Invocation<'swap'>): Promise<Outcome> {
  const { servers, errors } = await readInstalled(options, operands);
  const batch = new Batch();
  for (const server of named({ servers, errors }, operands)) {
    const words = wordsOf(server.configured);
    const launched = packageIn(words);
    const short = replacementFor(launched);
    const listing = launched && ourListingFor(launched);
    if (!short || !listing) continue;
    await batch.propose(server.place.client, server.name, async () => {
      refuseWidening(server);
      const { identifier, version } = listing.packages?.[0] ?? {};
      // A server that works must not give way to a package that npx cannot find.
      const isLocal = options.local || isUnreleased(listing, project);
      const ours = isLocal ? localBuildOf(listing) : ['npx', '-y', `${identifier}@${version}`];
      const notes = [STRICTER[short] ?? ''];
      if (short !== 'fetch') notes.push(MORE_TOOLS);
      if (isLocal) notes.push("This runs the build beside this CLI, whose path is this machine's.");
      return { change: await reword(server, swappedWords(words, launched, short, ours)), notes };
    });
  }
  const idle = operands.find((name) => !batch.results.some((result) => result.name === name));
  if (idle)
    throw new Failure(`${idle} is not an official filesystem, git, SQLite or fetch server.`);
  if (batch.results.length === 0) say('No official server that ours replaces is configured.');
  await batch.write(options);
  return {
    json: { results: batch.results, errors },
    hasFailed: batch.hasFailed || errors.length > 0,
  };
}

/** A list of blocked tools would let through each tool that only ours has. */
function refuseWidening({ toolFilter }: Installed): void {
  if (!toolFilter || toolFilter.only || toolFilter.blocked.length === 0) return;
  throw new Failure(
    `its client blocks ${toolFilter.blocked.join(', ')} by name, and ours has more tools, which would not be blocked. Install ours with toolyard add, and give it --read-only or --tools after --`,
  );
}
