import { type ParagraphRole, roleOfStyle } from '../../markdown/flow.ts';
import type { ListLevel } from '../../markdown/numbering.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { attributeOf, childOf, childrenOf, type XmlElement } from '../../xml/tree.ts';
import { type MaybeElement, numberOf } from '../elements.ts';

const MAX_ANCESTORS = 50;
const LEVEL_COUNT = 10;
/** By the first sign of the sample that names a format. */
const FORMATS = new Map(
  Object.entries({
    '': 'none',
    a: 'lowerLetter',
    A: 'upperLetter',
    i: 'lowerRoman',
    I: 'upperRoman',
    0: 'decimalZero',
    一: 'chineseCounting',
    甲: 'ideographTraditional',
    '①': 'decimalEnclosedCircle',
    ア: 'aiueoFullWidth',
    가: 'ganada',
    а: 'russianLower',
    А: 'russianUpper',
    א: 'hebrew1',
    أ: 'arabicAlpha',
  }),
);
/** The key of the numbering of headings, which is no style's name. */
export const OUTLINE = ' outline';

export class Styles {
  readonly #styles = new Map<string, XmlElement>();
  readonly #lists = new Map<string | undefined, ListLevel[]>();

  /** A later sheet's style replaces an earlier one's of the same name. */
  constructor(sheets: MaybeElement[]) {
    for (const style of sheets.flatMap((sheet) => childrenOf(sheet))) {
      const name = attributeOf(style, 'name');
      if (style.name === 'style')
        this.#styles.set(`${attributeOf(style, 'family')} ${name}`, style);
      else if (style.name === 'list-style') this.#lists.set(name, levelsOf(style));
      else if (style.name === 'outline-style') this.#lists.set(OUTLINE, levelsOf(style));
    }
  }

  levels(listStyle: string | undefined): ListLevel[] {
    return this.#lists.get(listStyle) ?? [];
  }

  role(name: string | undefined): ParagraphRole {
    const [own, parent] = this.#chain('paragraph', name).map((style) => attributeOf(style, 'name'));
    // Formatting by hand makes a style with a name such as P1, based on the one that was chosen.
    const chosen = /^P\d+$/.test(own ?? '') ? parent : own;
    return roleOfStyle(chosen?.replaceAll('_20_', ' ') ?? '');
  }

  /** An attribute of a style, or of its group of properties. */
  setting(
    family: string,
    name: string | undefined,
    key: string,
    group?: string,
  ): string | undefined {
    return this.#chain(family, name)
      .map((style) => attributeOf(group ? childOf(style, group) : style, key))
      .find((value) => value !== undefined);
  }

  text(family: string, name: string | undefined, outer: TextStyle): TextStyle {
    const read = <Value>(key: string, kept: Value, meaning: (value: string) => Value): Value => {
      const value = this.setting(family, name, key, 'text-properties');
      return value === undefined ? kept : meaning(value);
    };
    return {
      link: outer.link,
      status:
        outer.status ??
        read('display', undefined, (value) => (value === 'none' ? 'hidden' : undefined)),
      bold: read('font-weight', outer.bold, (value) => /bold|[6-9]00/.test(value)),
      italic: read('font-style', outer.italic, (value) => value !== 'normal'),
      strike: read('text-line-through-style', outer.strike, (value) => value !== 'none'),
      script: read('text-position', outer.script, (value) =>
        /^(sub|-)/.test(value) ? 'sub' : /^(super|[1-9])/.test(value) ? 'super' : undefined,
      ),
    };
  }

  #chain(family: string, name: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = this.#styles.get(`${family} ${name}`);
    while (style && chain.push(style) < MAX_ANCESTORS) {
      style = this.#styles.get(`${family} ${attributeOf(style, 'parent-style-name')}`);
    }
    return chain;
  }
}

export const styleSheetsOf = (root: MaybeElement): XmlElement[] =>
  ['styles', 'automatic-styles'].flatMap((name) => childrenOf(root, name));

function levelsOf(style: XmlElement): ListLevel[] {
  const levels: ListLevel[] = [];
  for (const level of childrenOf(style)) {
    const value = (name: string): string | undefined => attributeOf(level, name);
    const number = Math.min(numberOf(value('level')) ?? 1, LEVEL_COUNT);
    const shown = Math.min(numberOf(value('display-levels')) ?? 1, number);
    const counts = Array.from({ length: shown }, (_, at) => `%${number - shown + at + 1}`).join(
      '.',
    );
    const format = FORMATS.get(value('num-format')?.charAt(0) ?? '') ?? 'decimal';
    levels[number - 1] = {
      format: /bullet|image/.test(level.name) ? 'bullet' : format,
      pattern:
        value('num-list-format')?.replace(/(%\d+)%/g, '$1') ??
        `${value('num-prefix') ?? ''}${format === 'none' ? '' : counts}${value('num-suffix') ?? ''}`,
      start: numberOf(value('start-value')) ?? 1,
    };
  }
  return levels;
}
