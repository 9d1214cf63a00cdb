import type { ParagraphRole } from '../../markdown/flow.ts';
import { ListCounter } from '../../markdown/numbering.ts';
import { attributeOf, type XmlElement } from '../../xml/tree.ts';
import { descendantsOf, isTrue, numberOf } from '../elements.ts';
import { OUTLINE, type Styles } from './styles.ts';

export interface OpenList {
  counter: ListCounter;
  styleName: string | undefined;
  level: number;
}

/** Counts the items and headings of a document, in order. */
export class Lists {
  readonly #styles: Styles;
  readonly #outline = new ListCounter();
  readonly #byId = new Map<string | undefined, ListCounter>();
  readonly #lastOfStyle = new Map<string | undefined, ListCounter>();

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  open(list: XmlElement, outer: OpenList | undefined): OpenList {
    const value = (name: string): string | undefined => attributeOf(list, name);
    if (outer)
      return {
        ...outer,
        styleName: value('style-name') ?? outer.styleName,
        level: outer.level + 1,
      };
    const styleName = value('style-name') ?? this.#listStyleOf(descendantsOf(list, 'p')[0]);
    const counter =
      this.#byId.get(value('continue-list')) ??
      (isTrue(value('continue-numbering')) ? this.#lastOfStyle.get(styleName) : undefined) ??
      new ListCounter();
    this.#byId.set(value('id') ?? '', counter);
    this.#lastOfStyle.set(styleName, counter);
    return { counter, styleName, level: 0 };
  }

  item(item: XmlElement, { counter, styleName, level }: OpenList): ParagraphRole {
    const levels = this.#styles.levels(attributeOf(item, 'style-override') ?? styleName);
    return {
      marker: counter.next(levels, level, numberOf(attributeOf(item, 'start-value'))),
      level,
    };
  }

  heading(heading: XmlElement, level: number): string | undefined {
    if (isTrue(attributeOf(heading, 'is-list-header')) || this.#listStyleOf(heading) === '')
      return undefined;
    return this.#outline.next(
      this.#styles.levels(OUTLINE),
      level - 1,
      numberOf(attributeOf(heading, 'start-value')),
    );
  }

  #listStyleOf(paragraph: XmlElement | undefined): string | undefined {
    return this.#styles.setting(
      'paragraph',
      attributeOf(paragraph, 'style-name'),
      'list-style-name',
    );
  }
}
