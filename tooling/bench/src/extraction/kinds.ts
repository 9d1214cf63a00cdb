// Learns the signs of each kind of page, by logistic regression that leaves most weights at zero.

import { Naming } from '../../../../servers/fetch/src/extract/naming.ts';
import { PAGE_KINDS, signsOf } from '../../../../servers/fetch/src/extract/page-kind.ts';
import type { Weights } from '../../../../servers/fetch/src/extract/weights.ts';
import type { Sample } from './samples.ts';

const LEAST_SITES = 6;
const PASSES = 12;
/** A sign that explains less than this gets no weight. */
const LEAST_PULL = 0.8;
const SMOOTHING = 4;
const STEP = 0.5;

/** Collects signs once, and then gives the weights of each kind for any choice of sites. */
export function countSigns(samples: Sample[]): (isUsed: (site: number) => boolean) => Weights[] {
  const pagesBySign = new Map<string, number[]>();
  for (const [at, { survey, scoring }] of samples.entries())
    for (const sign of signsOf(survey.metadata, new Naming(scoring.open, new Map()).words))
      if (!pagesBySign.get(sign)?.push(at)) pagesBySign.set(sign, [at]);
  const siteOf = (at: number): number => (samples[at] as Sample).page.site;

  return (isUsed) => {
    const signs = [...pagesBySign]
      .map(([sign, pages]) => ({ sign, pages: pages.filter((at) => isUsed(siteOf(at))) }))
      .filter(({ pages }) => new Set(pages.map(siteOf)).size >= LEAST_SITES);
    return PAGE_KINDS.map((kind) => {
      const labels = samples.map(
        ({ page }) => +(page.type.replace('collection', 'listing') === kind),
      );
      const weights = fit(
        signs.map(({ pages }) => pages),
        labels,
      );
      const entries = signs.map(({ sign }, at) => [sign, Number(weights[at]?.toFixed(2))] as const);
      return new Map(entries.filter(([, weight]) => Math.abs(weight) >= 0.05));
    });
  };
}

/** Improves one weight at a time. Each column lists the pages that have a sign. */
function fit(columns: number[][], labels: number[]): Float64Array {
  const weights = new Float64Array(columns.length);
  const odds = new Float64Array(labels.length);
  const chances = new Float64Array(labels.length).fill(0.5);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [column, pages] of columns.entries()) {
      const weight = weights[column] as number;
      let [slope, curvature] = [0, 0];
      for (const at of pages) {
        const chance = chances[at] as number;
        slope += (labels[at] as number) - chance;
        curvature += (chance * (1 - chance)) / STEP;
      }
      const pull = slope + curvature * weight;
      const next =
        (Math.sign(pull) * Math.max(0, Math.abs(pull) - LEAST_PULL)) / (curvature + SMOOTHING);
      if (next === weight) continue;
      weights[column] = next;
      for (const at of pages) {
        (odds[at] as number) += next - weight;
        chances[at] = 1 / (1 + Math.exp(-(odds[at] as number)));
      }
    }
  }
  return weights;
}
