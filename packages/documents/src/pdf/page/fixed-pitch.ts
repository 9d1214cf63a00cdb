import type { Font } from './fonts.ts';
import type { Glyph } from './glyphs.ts';

/** Fewer letters than this may be equally wide by chance. */
const MIN_LETTERS = 6;
const NARROW_LETTER = /[fijlrt]/;
/** The most by which the widest step may exceed the narrowest. */
const MAX_SPREAD = 1.1;

/** A nameless font does not say that it is a typewriter's, but its letters all take the same room. */
export function markFixedPitch(glyphs: Glyph[]): void {
  const stepsByFont = new Map<Font, Map<string, number>>();
  for (const [at, { font, text, origin, baseline }] of glyphs.entries()) {
    if (!font.isNameless || !/[a-z]/.test(text)) continue;
    const next = glyphs[at + 1];
    if (next?.font !== font || next.space || next.baseline !== baseline) continue;
    const steps = stepsByFont.get(font) ?? new Map<string, number>();
    // The least, since a larger one may hold a space.
    steps.set(text, Math.min(next.origin - origin, steps.get(text) ?? Infinity));
    stepsByFont.set(font, steps);
  }
  for (const [font, steps] of stepsByFont)
    font.isMonospace =
      steps.size >= MIN_LETTERS &&
      NARROW_LETTER.test([...steps.keys()].join('')) &&
      Math.max(...steps.values()) < MAX_SPREAD * Math.min(...steps.values());
}
