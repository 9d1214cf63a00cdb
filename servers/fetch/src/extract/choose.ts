import type { Piece } from './pieces.ts';
import { RULES } from './structure-rules.ts';
import type { Survey } from './survey.ts';
import { leastChances, thresholdOf } from './threshold.ts';

/** With this chance by its shape, a piece stays whatever it is called. */
const SURE = 0.7;
/** Below this part of the threshold, the evidence against a piece is strong. */
const DOUBT = 0.45;

/** Each piece's chance of being content. */
export interface Chances {
  byShape: Float32Array;
  byAll: Float32Array;
}

/** Whether to keep each piece. */
export function choose(page: Survey, { byShape, byAll }: Chances): boolean[] {
  const threshold = thresholdOf(page.pieces, byAll);
  const least = page.pieces.map(leastChances(page));
  const kept = least.map(
    (least, at) =>
      (byAll[at] as number) >= Math.max(threshold, least) ||
      (byShape[at] as number) > Math.max(SURE, least),
  );
  const isPossible = ({ index }: Piece): boolean =>
    Math.max(byShape[index] as number, byAll[index] as number) >
    Math.max(threshold * DOUBT, least[index] as number);
  for (const rule of RULES) rule({ page, kept, isPossible });
  return kept.includes(true) ? kept : kept.fill(true);
}
