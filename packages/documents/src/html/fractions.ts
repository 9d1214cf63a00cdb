import type { Run } from './line.ts';

const NUMBER = /^ ?\d+$/;

const isShifted = (run: Run | undefined, kind: 'sup' | 'sub'): boolean =>
  run?.marks.at(-1)?.kind === kind;

/** Writes fractions on the line, and apart from a whole number before them: `1 1⁄2`. */
export function levelFractions(runs: Run[]): void {
  for (const [at, run] of runs.entries()) {
    const [slash, below] = [runs[at + 1], runs[at + 2]];
    const isStacked =
      below &&
      isShifted(run, 'sup') &&
      isShifted(below, 'sub') &&
      /^[⁄∕/]$/.test(slash?.text ?? '') &&
      NUMBER.test(run.text);
    if (isStacked) for (const part of [run, below]) part.marks = part.marks.slice(0, -1);
    else if (isShifted(run, 'sup') || isShifted(run, 'sub')) continue;
    else if (!/^\d+⁄/.test(run.text + (slash?.text[0] ?? ''))) continue;
    if (/[\p{L}\d]$/u.test(runs[at - 1]?.text.slice(-2) ?? '')) run.text = ` ${run.text}`;
  }
}
