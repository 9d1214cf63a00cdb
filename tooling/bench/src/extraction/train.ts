// Trains the model that chooses a page's main content, and prints its cross-validated scores.
// The second round learns from scores that were given by trees which had not met the page's site.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose } from '../../../../servers/fetch/src/extract/choose.ts';
import { dropCopies } from '../../../../servers/fetch/src/extract/copies.ts';
import { Forest, type Tree } from '../../../../servers/fetch/src/extract/forest.ts';
import { COLUMNS } from '../../../../servers/fetch/src/extract/scoring.ts';
import { readPages } from '../pages.ts';
import { TOP } from '../peers.ts';
import { Booster } from './boosting.ts';
import { countWords } from './lexicon.ts';
import { addWords, type Change, type Sample, sampleOf } from './samples.ts';
import { byType, countsOf, SCORE_HEADINGS, scoreOf, summaryOf } from './score.ts';

const FOLDS = 4;
const TREES = { byShape: 60, byAll: 120 };
/** How often a feature is offered to a tree. */
const SHARES = { shape: 0.25, others: 0.4 };
/** Of lighter pieces only some are drawn, and stand for the others. */
const LEAST_WEIGHT = 0.03;
const COPIES: [Change, number][] = [
  ['shortened', 0.25],
  ['foreign', 0.1],
];
const CREDIT =
  'Trained on WCXB by Murrough Foley (CC-BY-4.0, https://creativecommons.org/licenses/by/4.0/). Written by `pnpm train:fetch`.';

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Name folders with ID.html.gz files and truth.json.gz.');

let seed = 1;
function random(): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

const pages = readPages(...folders).filter(({ isHeldOut, text }) => !isHeldOut && text);
const originals = pages.map((page) => sampleOf(page, undefined, random));
const samples = originals.concat(
  COPIES.flatMap(([change, part]) =>
    pages
      .filter(({ type }) => random() < part && (change !== 'shortened' || type === 'article'))
      .map((page) => sampleOf(page, change, random)),
  ),
);
const pageCounts = countsOf(pages.map(({ site }) => `${site}`));
/** The pages of one site are much alike, so each says less. */
const sayOf = (site: number): number => (pageCounts.get(`${site}`) ?? 1) ** -0.5;
const foldOf = (site: number): number => site % FOLDS;
const inFold = (fold: number): Sample[] => samples.filter(({ page }) => foldOf(page.site) === fold);

/** Judges every sample by trees from the other folds, and returns trees from all folds. */
function trainRound(count: number, shares: number[]): Tree[] {
  const examples = samples.flatMap(({ page, scoring: { open, table }, labels, weights }) =>
    open
      .filter(({ index }) => random() * LEAST_WEIGHT < (weights[index] as number))
      .map(({ index }) => ({
        features: table.subarray(index * COLUMNS.end, (index + 1) * COLUMNS.end),
        label: labels[index] as number,
        weight: Math.max(weights[index] as number, LEAST_WEIGHT) * sayOf(page.site),
        fold: foldOf(page.site),
      })),
  );
  const booster = new Booster(examples, shares);
  for (let fold = 0; fold < FOLDS; fold++) {
    const forest = new Forest(booster.train(count, (row) => examples[row]?.fold !== fold, random));
    for (const { scoring } of inFold(fold)) scoring.judge(forest);
  }
  return booster.train(count, () => true, random);
}

const byShape = trainRound(TREES.byShape, Array(COLUMNS.words).fill(SHARES.shape));
const chancesByShape = originals.map(({ scoring }) => scoring.chances);
const lexiconOf = countWords(originals);
for (let fold = 0; fold < FOLDS; fold++) {
  const lexicon = lexiconOf((site) => foldOf(site) !== fold);
  for (const sample of inFold(fold)) addWords(sample, lexicon);
}
for (const { scoring } of samples) scoring.addContext();
const byAll = trainRound(
  TREES.byAll,
  Array(COLUMNS.end).fill(SHARES.shape).fill(SHARES.others, COLUMNS.words),
);

const model = { credit: CREDIT, ...lexiconOf(() => true), byShape, byAll };
writeFileSync(
  join(TOP, 'servers/fetch/src/extract/model.json'),
  `${JSON.stringify(model, (_, value) => (value instanceof Map ? [...value] : value))}\n`,
);

const scored = originals.map(({ page, survey, scoring }, at) => {
  const kept = choose(survey, {
    byShape: chancesByShape[at] as Float32Array,
    byAll: scoring.chances,
    kind: scoring.kind,
  });
  dropCopies(survey, kept);
  const texts = survey.pieces.filter(({ index }) => kept[index]).map(({ text }) => text);
  return { type: page.type, ...scoreOf(texts.join('\n'), page.text) };
});
console.log(`| Cross-validated | Pages | ${SCORE_HEADINGS.join(' | ')} |\n${'|---'.repeat(6)}|`);
for (const [type, group] of byType(scored))
  console.log(`| ${type} | ${group.length} | ${summaryOf(group).join(' | ')} |`);
