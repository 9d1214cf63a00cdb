import type { Bookmark } from './bookmarks.ts';
import { holdsCentre, turn } from './geometry.ts';
import { blocksOf } from './layout/index.ts';
import { commentNote, glyphNotes, pictureNotes, withNotes } from './notes.ts';
import { type Placed, readAnnotations } from './page/annotations.ts';
import { readGlyphs } from './page/glyphs.ts';
import { readGraphics } from './page/graphics.ts';
import type { Pdf } from './pdfium.ts';
import { clusterGlyphs } from './text/clusters.ts';
import { byDirection, takeColumnHeads } from './text/directions.ts';
import { takeStrikes } from './text/strikes.ts';
import { withUnderscores } from './text/underscores.ts';
import type { Spells } from './text/vocabulary.ts';
import { entryIn, type Word, wordsOf } from './text/words.ts';

/** One page as blocks of Markdown. Text that runs another way than most of the page's comes last. */
export function readPage(
  pdf: Pdf,
  page: number,
  bookmarks: Bookmark[],
  learn: (words: Word[]) => Spells,
): string[] {
  const { pdfium } = pdf;
  const text = readGlyphs(pdfium, page);
  const graphics = readGraphics(pdfium, page);
  const { entries, comments, links } = readAnnotations(pdf, page);
  const rules = takeStrikes(text.glyphs, graphics.rules);
  const all = withUnderscores(text.glyphs, graphics.dashes);
  const wordsWhere = (isCropped: boolean): Word[] => {
    const glyphs = all.filter(({ object }) => graphics.cropped.has(object) === isCropped);
    return wordsOf(clusterGlyphs(glyphs), text.spaces);
  };
  const words = wordsWhere(false);
  const spells = learn(words);
  for (const link of links) addLink(words, link);

  const [main = [], ...others] = byDirection(words);
  const angle = main[0]?.angle ?? 0;
  const turned = others.map((other) => takeColumnHeads(other, angle));
  const added = [
    ...entries.map((entry) => entryIn(turn(entry, angle), entry.text)),
    ...turned.flatMap(({ heads }) => heads),
  ];
  const layOut = (own: Word[], at: number): ReturnType<typeof blocksOf> =>
    blocksOf(
      own,
      rules.map((rule) => turn(rule, at)),
      at === angle ? bookmarks : [],
      spells,
    );

  const area = pdfium.api.FPDF_GetPageWidthF(page) * pdfium.api.FPDF_GetPageHeightF(page);
  const notes = [
    ...pictureNotes(graphics, text, area),
    ...comments.map((comment) => commentNote(comment, words)),
  ].map((note) => ({ ...note, ...turn(note, angle) }));
  const blocks = [
    ...withNotes(layOut([...main, ...added], angle), notes),
    ...turned.flatMap(({ rest }) => layOut(rest, rest[0]?.angle ?? 0)),
  ];
  const cropped = byDirection(wordsWhere(true)).flatMap((own) => blocksOf(own, [], [], spells));
  return [
    ...blocks.map(({ markdown }) => markdown),
    ...(cropped.length > 0 ? ['[The rest is in the file, but cropped out of view.]'] : []),
    ...cropped.map(({ markdown }) => markdown.replace(/^#+ /, '')),
    ...glyphNotes(text),
  ];
}

/** A page's words, with no layout. */
export function readWords({ pdfium }: Pdf, page: number): Word[] {
  const { glyphs, spaces } = readGlyphs(pdfium, page);
  return wordsOf(clusterGlyphs(glyphs), spaces);
}

function addLink(words: Word[], link: Placed): void {
  const linked = words.filter((word) => holdsCentre(turn(link, word.angle), word));
  const label = linked.map(({ text }) => text).join('');
  // A URL that is printed, even across lines, needs no second copy.
  if (/[./@]/.test(label) && link.text.includes(label.replace(/^\W+|\W+$/g, ''))) return;
  for (const word of linked) word.link = link.text;
}
