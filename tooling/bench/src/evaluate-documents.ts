// Scores the document readers' recall and speed beside officeparser's.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { readDocument, toMarkdown } from '@toolyard/documents';
import { median, race } from './measure.ts';
import { PEERS_FOLDER } from './peers.ts';
import { heading, reportTimes } from './report.ts';

const ROUNDS = 5;
const RECALL_TARGET = 0.97;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of documents, each with its text in NAME.md.');

const { parseOffice } = createRequire(join(PEERS_FOLDER, 'package.json'))('officeparser');

function wordsOf(markdown: string): Set<string> {
  const visible = markdown
    .normalize('NFKC')
    .replace(/<!--.*?-->|!\[[^\]]*\]\([^)]*\)/gs, '')
    .replace(/\]\([^)]*\)/g, ']');
  return new Set(visible.toLowerCase().match(/[\p{L}\p{N}_]+/gu));
}

/** The share of the reference's distinct words that the output has. */
function recall(output: string | undefined, reference: string): number {
  const [given, wanted] = [wordsOf(output ?? ''), [...wordsOf(reference)]];
  return wanted.length > 0 ? wanted.filter((word) => given.has(word)).length / wanted.length : 1;
}

/** In milliseconds, of all threads. Unlike the clock, it does not count other programs. */
async function cpuTimeOf(task: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const results = [];
console.log('| Document | Our recall | Peer | Our ms | Peer |\n|---|---|---|---|---|');
for (const name of readdirSync(folder).filter((file) => existsSync(join(folder, `${file}.md`)))) {
  const bytes = readFileSync(join(folder, name));
  const reference = readFileSync(join(folder, `${name}.md`), 'utf8');
  const readers = {
    ours: async (): Promise<string> => toMarkdown(await readDocument(bytes, { name })),
    peer: async (): Promise<string> =>
      (await (await parseOffice(bytes, { fileType: extname(name).slice(1) })).to('md')).value,
  };
  const [ours, peer] = await Promise.all(
    [readers.ours(), readers.peer()].map((text) => text.catch(() => undefined)),
  );
  // Only a document that both can read is timed.
  const times =
    ours === undefined || peer === undefined
      ? undefined
      : await race(ROUNDS, {
          ours: () => cpuTimeOf(readers.ours),
          peer: () => cpuTimeOf(readers.peer),
        });
  const recalls = { ours: recall(ours, reference), peer: recall(peer, reference) };
  results.push({ recalls, times });
  const cells = [
    recalls.ours.toFixed(3),
    recalls.peer.toFixed(3),
    times?.ours.toFixed(1),
    times?.peer.toFixed(1),
  ];
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

const ourRecall = mean(results.map(({ recalls }) => recalls.ours));
const peerRecall = mean(results.map(({ recalls }) => recalls.peer));
console.log(
  `\nMean recall of ${results.length} documents: ours ${ourRecall.toFixed(3)}, officeparser ${peerRecall.toFixed(3)}.`,
  `Target ${RECALL_TARGET}: ${ourRecall >= RECALL_TARGET ? 'met' : 'MISSED'}.`,
);
const timed = results.flatMap(({ times }) => times ?? []);
heading('Documents');
reportTimes(
  `CPU time, median of ${timed.length} documents`,
  { ours: median(timed.map(({ ours }) => ours)), peer: median(timed.map(({ peer }) => peer)) },
  { faster: 5 },
);
