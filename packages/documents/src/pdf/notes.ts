import { type Box, heightOf, holdsCentre, splitWhere, turn, union, widthOf } from './geometry.ts';
import type { Finished } from './layout/block.ts';
import type { Comment } from './page/annotations.ts';
import { type PageText, UNKNOWN } from './page/glyphs.ts';
import type { Graphics } from './page/graphics.ts';
import { linesOf } from './text/lines.ts';
import { spell } from './text/spelling.ts';
import type { Word } from './text/words.ts';

/** Shares of the page. A smaller picture is a logo or an icon. */
const [LARGE, WHOLE] = [0.02, 0.7];
const MIN_DRAWING_SHAPES = 30;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** Says what a page shows that is not text, each at its place. */
export function pictureNotes(
  { images, shapes, rules }: Graphics,
  text: PageText,
  pageArea: number,
): Finished[] {
  const note = (box: Box, words: string): Finished => ({ ...box, markdown: `[${words}]` });
  if (text.glyphs.length === 0) {
    const all = [...images, ...shapes, ...rules];
    if (all.length === 0) return [];
    return [
      note(
        union(all),
        `No text on this page. It is ${images.length > 0 ? 'a scan or a picture' : 'a drawing'}.`,
      ),
    ];
  }
  // Scanners and printer drivers cut a picture into strips.
  const pictures = splitWhere(
    images.toSorted((a, b) => a.left - b.left || a.top - b.top),
    (above, below) => Math.abs(below.left - above.left) > 1 || below.top - above.bottom > 1,
  ).map(union);
  const notes = pictures
    .filter((box) => areaOf(box) >= LARGE * pageArea)
    .map((box) => {
      if (areaOf(box) < WHOLE * pageArea) return note(box, 'Picture');
      return text.hasInvisible
        ? note(box, 'A scan. Its text was recognised by a program, and may have errors.')
        : note(box, 'A scan or picture fills this page. Any words in it were not read.');
    });
  if (shapes.length >= MIN_DRAWING_SHAPES && areaOf(union(shapes)) >= LARGE * pageArea)
    notes.push(note(union(shapes), 'Drawing'));
  return notes;
}

export function commentNote({ label, text, marked, ...box }: Comment, words: Word[]): Finished {
  const under = words.filter((word) =>
    marked.some((area) => holdsCentre(turn(area, word.angle), word)),
  );
  const quote = linesOf(under).map(spell).join(' ');
  return { ...box, markdown: `[${label}${quote && ` on "${quote}"`}${text && `: ${text}`}]` };
}

const UNKNOWN_NOTE = `[${UNKNOWN} stands for characters that the PDF draws but does not name`;
const GUESS_NOTE = '[A font on this page does not name its characters, so some may be wrong.]';

export function isGlyphNote(block: string): boolean {
  return block === GUESS_NOTE || block.startsWith(UNKNOWN_NOTE);
}

export function glyphNotes({ unknown, guessed }: PageText): string[] {
  const notes: string[] = [];
  if (unknown > 0) notes.push(`${UNKNOWN_NOTE}: ${unknown} on this page.]`);
  if (guessed > 0) notes.push(GUESS_NOTE);
  return notes;
}

/** Puts each note after the last block that starts above it in its column. */
export function withNotes(blocks: Finished[], notes: Finished[]): Finished[] {
  const after = new Map<number, Finished[]>();
  for (const note of notes.toSorted((a, b) => a.top - b.top)) {
    const isAbove = (block: Box): boolean => block.top <= note.top + Math.min(heightOf(note), 10);
    const inColumn = blocks.findLastIndex(
      (block) => isAbove(block) && block.left < note.right && note.left < block.right,
    );
    const at = inColumn >= 0 ? inColumn : blocks.findLastIndex(isAbove);
    after.set(at, [...(after.get(at) ?? []), note]);
  }
  return [
    ...(after.get(-1) ?? []),
    ...blocks.flatMap((block, at) => [block, ...(after.get(at) ?? [])]),
  ];
}
