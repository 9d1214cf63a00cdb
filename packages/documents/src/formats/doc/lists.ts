import type { ParagraphRole } from '../../markdown/flow.ts';
import { ListCounter, type ListLevel } from '../../markdown/numbering.ts';
import { stringAt, type WordFile } from './file.ts';
import { numberIn, PROPERTY, type Properties } from './properties.ts';

const LEVEL_COUNT = 9;
const [DEFINITION_BYTES, LEVEL_BYTES, USE_BYTES] = [28, 28, 16];
const FORMATS: Record<number, string> = {
  1: 'upperRoman',
  2: 'lowerRoman',
  3: 'upperLetter',
  4: 'lowerLetter',
  11: 'japaneseCounting',
  18: 'decimalEnclosedCircle',
  20: 'aiueoFullWidth',
  22: 'decimalZero',
  23: 'bullet',
  24: 'ganada',
  30: 'ideographTraditional',
  33: 'taiwaneseCounting',
  37: 'chineseCounting',
  39: 'chineseCounting',
  45: 'hebrew1',
  46: 'arabicAlpha',
  47: 'hebrew2',
  58: 'russianLower',
  59: 'russianUpper',
  255: 'none',
};

interface List {
  counter: ListCounter;
  levels: ListLevel[];
  restarts: (number | undefined)[];
}

/** Counts the numbered paragraphs of a document, in order. */
export class Lists {
  readonly #uses: List[];

  constructor(file: WordFile) {
    this.#uses = usesIn(file.table('listUses'), definitionsIn(file.table('lists', true)));
  }

  next(paragraph: Properties): ParagraphRole {
    const list = this.#uses[(numberIn(paragraph, PROPERTY.list) ?? 0) - 1];
    if (!list) return {};
    const level = numberIn(paragraph, PROPERTY.listLevel) ?? 0;
    const marker = list.counter.next(list.levels, level, list.restarts[level]);
    list.restarts[level] = undefined;
    return { marker, level };
  }
}

function levelAt(bytes: Buffer, at: number): { level: ListLevel; end: number } {
  const textAt = at + LEVEL_BYTES + bytes.readUInt8(at + 24) + bytes.readUInt8(at + 25);
  const text = stringAt(bytes, textAt);
  const flags = bytes.readUInt8(at + 5);
  const level = {
    format: FORMATS[bytes.readUInt8(at + 4)] ?? 'decimal',
    // The first few character codes stand for the counts of the levels.
    pattern: text.replace(/./gs, (sign) =>
      sign.charCodeAt(0) < LEVEL_COUNT ? `%${sign.charCodeAt(0) + 1}` : sign,
    ),
    start: bytes.readInt32LE(at),
    isLegal: Boolean(flags & 4),
    restartedBy: flags & 8 ? bytes.readUInt8(at + 26) : undefined,
  };
  return { level, end: textAt + 2 + 2 * text.length };
}

function definitionsIn(table: Buffer): Map<number, List> {
  const definitions = new Map<number, List>();
  const headsEnd = table.length > 0 ? 2 + DEFINITION_BYTES * table.readUInt16LE(0) : 0;
  for (let head = 2, at = headsEnd; head < headsEnd; head += DEFINITION_BYTES) {
    const isSimple = table.readUInt8(head + 26) & 1;
    const levels = Array.from({ length: isSimple ? 1 : LEVEL_COUNT }, () => {
      const { level, end } = levelAt(table, at);
      at = end;
      return level;
    });
    definitions.set(table.readInt32LE(head), { counter: new ListCounter(), levels, restarts: [] });
  }
  return definitions;
}

/** Paragraphs name a use of a definition, which may replace levels or start them again. */
function usesIn(table: Buffer, definitions: Map<number, List>): List[] {
  const uses: List[] = [];
  const headsEnd = table.length > 0 ? 4 + USE_BYTES * table.readUInt32LE(0) : 0;
  for (let head = 4, at = headsEnd; head < headsEnd; head += USE_BYTES) {
    const { counter = new ListCounter(), levels = [] } =
      definitions.get(table.readInt32LE(head)) ?? {};
    const use: List = { counter, levels: [...levels], restarts: [] };
    at += 4;
    for (let left = table.readUInt8(head + 12); left > 0; left--) {
      const flags = table.readUInt8(at + 4);
      const replaced = flags & 0x20 ? levelAt(table, at + 8) : undefined;
      if (replaced) use.levels[flags & 0xf] = replaced.level;
      if (flags & 0x10) use.restarts[flags & 0xf] = replaced?.level.start ?? table.readInt32LE(at);
      at = replaced?.end ?? at + 8;
    }
    uses.push(use);
  }
  return uses;
}
