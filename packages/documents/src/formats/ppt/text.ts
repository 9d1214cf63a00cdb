// A shape's text. Its formatting is a list of runs, each with a mask of the fields that follow.
import { BULLET, Flow } from '../../markdown/flow.ts';
import { levelOfScheme, SlideCounter } from '../ooxml/text-body.ts';
import { type Links, linkedRanges } from './links.ts';
import { type PptRecord, TYPE } from './records.ts';

const TITLES = [0, 6];
/** Kinds of text that have bullets unless they say otherwise. */
const BODIES = [1, 7, 8];
const MAX_LEVEL = 8;
/** Masks of fields, with the bytes that each takes. */
type Sizes = [mask: number, bytes: number][];
const twoBytes = (...masks: number[]): Sizes => masks.map((mask) => [mask, 2]);
const BEFORE_TABS: Sizes = [
  [0x20, 4],
  ...twoBytes(0xf, 0x80, 0x10, 0x40, 0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400, 0x8000),
];
const AFTER_TABS = twoBytes(0x10000, 0xe0000, 0x200000);
const BEFORE_POSITION: Sizes = [
  [0x40000, 4],
  ...twoBytes(0xffff, 0x10000, 0x200000, 0x400000, 0x800000, 0x20000),
];
const SCHEMES =
  `alphaLcPeriod alphaUcPeriod arabicParenR arabicPeriod romanLcParenBoth romanLcParenR romanLcPeriod
  romanUcPeriod alphaLcParenBoth alphaLcParenR alphaUcParenBoth alphaUcParenR arabicParenBoth arabicPlain
  romanUcParenBoth romanUcParenR`.split(/\s+/);

const sizeOf = (mask: number, sizes: Sizes): number =>
  sizes.reduce((sum, [bits, bytes]) => sum + (mask & bits ? bytes : 0), 0);

interface Runs {
  paragraphs: { end: number; level: number; hasBullet: boolean | undefined }[];
  characters: { end: number; flags: number; raised: number }[];
}

export function isTitle(records: PptRecord[]): boolean {
  return TITLES.includes(kindOf(records));
}

const dataOf = (records: PptRecord[], type: number): Buffer | undefined =>
  records.find((record) => record.type === type)?.data;
const kindOf = (records: PptRecord[]): number =>
  dataOf(records, TYPE.textHeader)?.readUInt32LE() ?? -1;

export function markdownOfText(
  records: PptRecord[],
  numbering: Buffer | undefined,
  links: Links,
): string {
  const text =
    dataOf(records, TYPE.wideText)?.toString('utf16le') ??
    dataOf(records, TYPE.narrowText)?.toString('latin1') ??
    '';
  const { paragraphs, characters } = runsIn(dataOf(records, TYPE.textStyles), text.length);
  const schemes = schemesIn(numbering);
  const ranges = linkedRanges(records, links);
  const [flow, counter, isHeading] = [new Flow(), new SlideCounter(), isTitle(records)];
  let [at, paragraph, run] = [0, 0, 0];
  for (const line of isHeading ? [text] : text.split('\r')) {
    const end = at + line.length;
    while ((paragraphs[paragraph]?.end ?? Infinity) <= at) paragraph++;
    let scheme: (typeof schemes)[number];
    for (const start = at; at < end; ) {
      while ((characters[run]?.end ?? Infinity) <= at) run++;
      const { end: runEnd = end, flags = 0, raised = 0 } = characters[run] ?? {};
      if (at === start) scheme = schemes[(flags >> 10) & 0xf];
      const script = raised > 0 ? 'super' : raised < 0 ? 'sub' : undefined;
      const range = ranges.find((each) => each.end > at);
      const link = range && range.start <= at ? range.address : undefined;
      const piece = text.slice(
        at,
        Math.min(runEnd, end, (link ? range?.end : range?.start) ?? end),
      );
      flow.text(piece.replaceAll('\v', '\n'), {
        bold: Boolean(flags & 1),
        italic: Boolean(flags & 2),
        script,
        link,
      });
      at += piece.length;
    }
    at++;
    if (!line) continue;
    const { level = 0, hasBullet = BODIES.includes(kindOf(records)) } = paragraphs[paragraph] ?? {};
    const marker = counter.next(
      level,
      hasBullet && scheme ? levelOfScheme(scheme.name, level, scheme.start) : undefined,
    );
    flow.endParagraph(
      isHeading ? { heading: 2 } : hasBullet ? { marker: marker || BULLET, level } : {},
    );
  }
  return flow.markdown();
}

function runsIn(data: Buffer | undefined, length: number): Runs {
  const runs: Runs = { paragraphs: [], characters: [] };
  let at = 0;
  for (let end = 0; data && end <= length && at + 10 <= data.length; ) {
    end += data.readUInt32LE(at);
    const mask = data.readUInt32LE(at + 6);
    const hasBullet = mask & 1 ? Boolean(data.readUInt16LE(at + 10) & 1) : undefined;
    runs.paragraphs.push({ end, level: Math.min(data.readUInt16LE(at + 4), MAX_LEVEL), hasBullet });
    at += 10 + sizeOf(mask, BEFORE_TABS);
    at += (mask & 0x100000 ? 2 + 4 * data.readUInt16LE(at) : 0) + sizeOf(mask, AFTER_TABS);
  }
  for (let end = 0; data && end <= length && at + 8 <= data.length; ) {
    end += data.readUInt32LE(at);
    const mask = data.readUInt32LE(at + 4);
    const flags = mask & 0xffff ? data.readUInt16LE(at + 8) & (mask | 0x3c00) : 0;
    at += 8 + sizeOf(mask, BEFORE_POSITION);
    runs.characters.push({ end, flags, raised: mask & 0x80000 ? data.readInt16LE(at) : 0 });
    at += mask & 0x80000 ? 2 : 0;
  }
  return runs;
}

/** Numbered lists came later, and are kept in a list of their own to which runs point. */
function schemesIn(data: Buffer | undefined): ({ name: string; start: number } | undefined)[] {
  const schemes = [];
  for (let at = 0; data && at + 12 <= data.length; ) {
    const mask = data.readUInt32LE(at);
    at += 4 + (mask & 0x800000 ? 2 : 0);
    const isNumbered = mask & 0x2000000 && data.readUInt16LE(at);
    at += mask & 0x2000000 ? 2 : 0;
    const [scheme, start] =
      mask & 0x1000000 ? [data.readUInt16LE(at), data.readUInt16LE(at + 2)] : [3, 1];
    schemes.push(isNumbered ? { name: SCHEMES[scheme] ?? 'arabicPeriod', start } : undefined);
    at += mask & 0x1000000 ? 4 : 0;
    at += 4 + sizeOf(data.readUInt32LE(at), [[0x100000, 4]]);
    at += 4 + sizeOf(data.readUInt32LE(at), [[0x20, 4], ...twoBytes(1, 2, 4, 0x40)]);
  }
  return schemes;
}
