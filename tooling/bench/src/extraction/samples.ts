// Labelled pages to learn from, and changed copies that teach what the real ones seldom show.
import { type Document, parseHtml } from '@toolyard/documents/html';
import { metadataOf } from '../../../../servers/fetch/src/extract/metadata.ts';
import { Scoring } from '../../../../servers/fetch/src/extract/scoring.ts';
import { Survey } from '../../../../servers/fetch/src/extract/survey.ts';
import type { Lexicon } from '../../../../servers/fetch/src/extract/word-features.ts';
import type { Page } from '../pages.ts';
import { labelsOf } from './labels.ts';
import { sum, wordsOf } from './score.ts';

/** A short piece, such as a heading, matters to a reader more than its words count in the score. */
const WEIGHT_OF_A_PIECE = 2;
const WEIGHT_OF_A_COPY = 0.5;
const SHORT_ARTICLE = { least: 250, most: 1000 };

/**
 * - `shortened`: an article cut to a few sentences, among all its comments and teasers.
 * - `foreign`: no word of the text is known.
 */
export type Change = 'shortened' | 'foreign';

export interface Sample {
  page: Page;
  change: Change | undefined;
  survey: Survey;
  scoring: Scoring;
  labels: number[];
  weights: number[];
}

const surveyOf = (document: Document): Survey => new Survey(document, metadataOf(document));

export function sampleOf(page: Page, change: Change | undefined, random: () => number): Sample {
  const document = parseHtml(page.html.toString());
  let survey = surveyOf(document);
  const label = (): number[] =>
    labelsOf(
      survey.pieces.map(({ text }) => text),
      page.text,
    );
  let labels = label();
  if (change === 'shortened') {
    const { least, most } = SHORT_ARTICLE;
    cutAfter(least + random() * (most - least), survey, labels);
    survey = surveyOf(document);
    labels = label();
  }
  const lengths = survey.pieces.map(({ text }) => wordsOf(text).length + WEIGHT_OF_A_PIECE);
  // Pages count alike, and so a word counts for more on a page with little content.
  const content = sum(lengths.map((length, index) => length * (labels[index] as number)));
  const unit = (change ? WEIGHT_OF_A_COPY : 1) / Math.max(content, sum(lengths) / 3, 100);
  const weights = lengths.map((length) => length * unit);
  return { page, change, survey, scoring: new Scoring(survey), labels, weights };
}

/** Takes out of the document all that lies between the first `size` letters of content and its end. */
function cutAfter(size: number, { pieces }: Survey, labels: number[]): void {
  let seen = 0;
  for (const piece of pieces.slice(0, labels.findLastIndex((label) => label > 0.5) + 1)) {
    if (seen > size) {
      for (const node of piece.nodes)
        if (node.parent) node.parent.children = node.parent.children.filter((n) => n !== node);
    } else seen += piece.size * (labels[piece.index] as number);
  }
}

/** Adds the features of words, after making the changes that concern them. */
export function addWords({ change, scoring }: Sample, lexicon: Lexicon): void {
  scoring.addWords(
    change === 'foreign' ? { ...lexicon, texts: new Map(), headings: new Map() } : lexicon,
  );
}
