// Runs the latest version of every listing in a registry dump through every client.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readLeniently } from '@toolyard/manifest';
import {
  CLIENTS,
  type Field,
  methodsOf,
  Refusal,
  type Shell,
  setupFor,
  shellOf,
} from '../src/index.ts';
import { writerFor } from '../src/writer.ts';
import { assertMeans } from './round-trip.ts';
import { hasPowerShell, wordsOf } from './shells.ts';

const [dump] = process.argv.slice(2);
if (!dump) {
  console.error('Usage: pnpm evaluate:clients REGISTRY_DUMP_JSON');
  process.exit(2);
}

function answerTo({ key, choices, format, secretVariable }: Field): string {
  if (secretVariable) return `s3cr3t-${secretVariable}`;
  return (
    choices?.[0] ??
    (format === 'boolean'
      ? 'true'
      : format === 'number' || /port/i.test(key)
        ? '8080'
        : `my ${key}'s`)
  );
}

const entries: { server: unknown; _meta: Record<string, { isLatest: boolean }> }[] = JSON.parse(
  readFileSync(dump, 'utf8'),
);
const listings = entries
  .filter(({ _meta }) => Object.values(_meta)[0]?.isLatest)
  .map(({ server }) => readLeniently(server).server);
const commands: Record<Shell, Map<string, string[] | undefined>> = {
  posix: new Map(),
  powershell: new Map(),
};
const refusals = new Map<string, number>();
let wrong = 0;

console.log(
  `${listings.length} listings. Each way to install is tried with its required values, and with all, on two systems.\n`,
);
console.log(
  '| Client | Listings installable | Read back right | Refused | Wrong |\n|---|---|---|---|---|',
);
for (const client of CLIENTS) {
  const tally = { installable: new Set<string>(), right: 0, refused: 0, wrong: 0 };
  for (const listing of listings) {
    for (const method of methodsOf(listing)) {
      for (const [os, isThorough] of [
        ['linux', false],
        ['windows', false],
        ['linux', true],
        ['windows', true],
      ] as const) {
        const asked = method.fields.filter(
          (field) => isThorough || (field.isRequired && !field.default),
        );
        try {
          const plan = method.plan({
            values: Object.fromEntries(asked.map((field) => [field.key, answerTo(field)])),
          });
          const setup = setupFor(plan, { client, os, scope: 'user' });
          assert.deepEqual(setup.missing, []);
          if (plan.server) assertMeans(setup, plan.server, client);
          if (plan.server && setup.command) {
            commands[shellOf(os)].set(
              setup.command,
              client.command?.(plan.server, writerFor(client, plan.server), { os, scope: 'user' }),
            );
          }
          tally.installable.add(listing.name);
          tally.right++;
        } catch (error) {
          const { message } = error as Error;
          if (error instanceof Refusal) {
            tally.refused++;
            const reason = message.replaceAll(client.title, 'CLIENT').replace(/http\S+:\S+/, 'URL');
            refusals.set(reason, (refusals.get(reason) ?? 0) + 1);
          } else {
            tally.wrong++;
            console.error(`${listing.name} (${method.id}) in ${client.id}: ${message}`);
          }
        }
      }
    }
  }
  wrong += tally.wrong;
  console.log(
    `| ${client.title} | ${tally.installable.size} | ${tally.right} | ${tally.refused} | ${tally.wrong} |`,
  );
}

console.log();
for (const [reason, times] of [...refusals].sort((a, b) => b[1] - a[1]))
  console.log(`${times}\t${reason}`);
for (const shell of ['posix', 'powershell'] as const) {
  if (shell === 'powershell' && !hasPowerShell())
    console.log('\npwsh is not on PATH, so its commands were not read back.');
  else {
    assert.deepEqual(wordsOf([...commands[shell].keys()], shell), [...commands[shell].values()]);
    console.log(`\n${commands[shell].size} different commands read back right through ${shell}.`);
  }
}
process.exitCode = wrong > 0 ? 1 : 0;
