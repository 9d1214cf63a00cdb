import { type ParagraphRole, roleOfStyle } from '../../markdown/flow.ts';
import { changeBy, type TextStyle } from '../../markdown/spans.ts';
import { stringAt, stringsIn, type WordFile } from './file.ts';
import { numberIn, PROPERTY, type Properties, propertiesIn } from './properties.ts';

const MAX_ANCESTORS = 20;
const PARAGRAPH_STYLE = 1;
const CHARACTER_STYLE = 2;
const TITLE = 62;
const BODY_LEVEL = 9;
const FONT_NAME_OFFSET = 40;
/** Values of a switch that mean "as the style has it" and "the opposite". */
const [AS_STYLE, AGAINST_STYLE] = [0x80, 0x81];

interface Style {
  name: string;
  parent: number;
  properties: Properties;
}

/** Resolves what a paragraph or a run inherits from its style. */
export class Styles {
  readonly fonts: string[] = [];
  readonly #styles: (Style | undefined)[] = [];
  readonly #revisers: string[];

  constructor(file: WordFile) {
    const sheet = file.table('styles');
    const [count, headBytes] = [sheet.readUInt16LE(2), sheet.readUInt16LE(4)];
    for (
      let at = 2 + sheet.readUInt16LE(0);
      this.#styles.length < count;
      at += 2 + sheet.readUInt16LE(at)
    ) {
      const bytes = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
      this.#styles.push(bytes.length > 0 ? styleIn(bytes, headBytes) : undefined);
    }
    const fonts = file.table('fonts');
    for (let at = 4; at < fonts.length; at += 1 + fonts.readUInt8(at)) {
      const names = fonts.toString('utf16le', at + FONT_NAME_OFFSET, at + 1 + fonts.readUInt8(at));
      this.fonts.push(names.split('\0')[0] ?? '');
    }
    this.#revisers = stringsIn(file.table('revisers').subarray(6));
  }

  /** A paragraph's own properties, over those of its style. */
  inherit(own: Properties): Properties {
    return new Map([...this.#propertiesOf(numberIn(own, PROPERTY.paragraphStyle)), ...own]);
  }

  role(paragraph: Properties): ParagraphRole {
    const name = this.#styles[numberIn(paragraph, PROPERTY.paragraphStyle) ?? 0]?.name ?? '';
    const outline = numberIn(paragraph, PROPERTY.outline) ?? BODY_LEVEL;
    return { heading: outline < BODY_LEVEL ? outline + 1 : undefined, ...roleOfStyle(name) };
  }

  text(own: Properties, paragraph: Properties): TextStyle {
    const styled = new Map(this.#propertiesOf(numberIn(own, PROPERTY.characterStyle)));
    const isOn = (code: number, isFromParagraph = false): boolean => {
      const inherited =
        ((numberIn(styled, code) ?? (isFromParagraph ? numberIn(paragraph, code) : 0) ?? 0) & 1) ===
        1;
      const value = numberIn(own, code) ?? AS_STYLE;
      return value === AS_STYLE ? inherited : value === AGAINST_STYLE ? !inherited : value === 1;
    };
    const by = (change: string, code: number): string =>
      changeBy(change, this.#revisers[numberIn(own, code) ?? -1]);
    const statuses = [
      isOn(PROPERTY.deleted) &&
        by('deleted', own.has(PROPERTY.deleter) ? PROPERTY.deleter : PROPERTY.inserter),
      isOn(PROPERTY.hidden, true) && 'hidden',
      isOn(PROPERTY.inserted) && by('inserted', PROPERTY.inserter),
    ];
    return {
      status: statuses.find(Boolean) || undefined,
      bold: isOn(PROPERTY.bold),
      italic: isOn(PROPERTY.italic),
      strike: isOn(PROPERTY.strike, true) || isOn(PROPERTY.doubleStrike, true),
      script: ([undefined, 'super', 'sub'] as const)[numberIn(own, PROPERTY.script) ?? 0],
    };
  }

  #propertiesOf(index: number | undefined, depth = 0): [number, Buffer][] {
    const style = depth < MAX_ANCESTORS ? this.#styles[index ?? -1] : undefined;
    return style ? [...this.#propertiesOf(style.parent, depth + 1), ...style.properties] : [];
  }
}

function styleIn(bytes: Buffer, headBytes: number): Style {
  const [builtIn, kindAndParent] = [bytes.readUInt16LE(0) & 0xfff, bytes.readUInt16LE(2)];
  const stored = stringAt(bytes, headBytes);
  const properties: Properties = new Map();
  const kind = kindAndParent & 0xf;
  // A paragraph style has two lists of properties, and the first starts with the style's number.
  const skips = kind === PARAGRAPH_STYLE ? [2, 0] : kind === CHARACTER_STYLE ? [0] : [];
  let at = headBytes + 2 * stored.length + 4;
  for (const skip of skips) {
    if (at + 2 > bytes.length) break;
    const length = bytes.readUInt16LE(at);
    propertiesIn(bytes.subarray(at + 2 + skip, at + 2 + length), properties);
    at += 2 + length + (length % 2);
  }
  // The stored names of built-in styles are translated.
  const name =
    builtIn === TITLE ? 'Title' : builtIn >= 1 && builtIn <= 9 ? `Heading ${builtIn}` : stored;
  return { name, parent: kindAndParent >> 4, properties };
}
