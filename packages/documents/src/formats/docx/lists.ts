import type { ParagraphRole } from '../../markdown/flow.ts';
import { ListCounter, type ListLevel } from '../../markdown/numbering.ts';
import {
  attributeOf,
  childOf,
  childrenOf,
  type XmlElement,
  type XmlIndex,
} from '../../xml/tree.ts';
import { descendantsOf, type MaybeElement, numberOf, settingOf, switchOf } from '../elements.ts';
import type { ParagraphFormat, Styles } from './styles.ts';

const LEVEL_COUNT = 9;

interface List {
  /** Lists of one definition count together. */
  counter: ListCounter;
  levels: (ListLevel | undefined)[];
  styleIds: (string | undefined)[];
  /** The number at which the list starts a level again. Each is used once. */
  restarts: (number | undefined)[];
}

/** Counts the numbered paragraphs of a document, in order. */
export class Lists {
  readonly #instances: XmlIndex | undefined;
  readonly #definitions: XmlIndex | undefined;
  readonly #styles: Styles;
  readonly #lists = new Map<string, List | undefined>();
  readonly #counters = new Map<XmlElement, ListCounter>();

  constructor(instances: XmlIndex | undefined, definitions: XmlIndex | undefined, styles: Styles) {
    this.#instances = instances;
    this.#definitions = definitions;
    this.#styles = styles;
  }

  next({ listId, level: stated, styleId }: ParagraphFormat): ParagraphRole {
    if (!listId || listId === '0') return {};
    if (!this.#lists.has(listId)) this.#lists.set(listId, this.#resolve(listId));
    const list = this.#lists.get(listId);
    if (!list) return {};
    const level = stated ?? Math.max(styleId ? list.styleIds.indexOf(styleId) : 0, 0);
    const marker = list.counter.next(list.levels, level, list.restarts[level]);
    if (level < LEVEL_COUNT) list.restarts[level] = undefined;
    return { marker, level };
  }

  #definitionOf(listId: string | undefined): MaybeElement {
    return this.#definitions?.(settingOf(this.#instances?.(listId), 'abstractNumId'));
  }

  #resolve(listId: string): List | undefined {
    const own = this.#definitionOf(listId);
    const linked = settingOf(own, 'numStyleLink');
    const definition = (linked && this.#definitionOf(this.#styles.listOf(linked))) || own;
    if (!definition) return undefined;
    const counter = this.#counters.get(definition) ?? new ListCounter();
    this.#counters.set(definition, counter);
    const defined = byAttribute(definition, 'lvl', 'ilvl');
    const overrides = byAttribute(this.#instances?.(listId), 'lvlOverride', 'ilvl');
    const depths = Array.from({ length: LEVEL_COUNT }, (_, depth) => String(depth));
    const levels = depths.map((at) => childOf(overrides.get(at), 'lvl') ?? defined.get(at));
    return {
      counter,
      levels: levels.map((level) => level && levelOf(level)),
      styleIds: levels.map((level) => settingOf(level, 'pStyle')),
      restarts: depths.map((at) => numberOf(settingOf(overrides.get(at), 'startOverride'))),
    };
  }
}

function levelOf(level: XmlElement): ListLevel {
  return {
    // A newer format comes first, and the one for older programs last.
    format: attributeOf(descendantsOf(level, 'numFmt').at(-1), 'val') ?? 'decimal',
    pattern: settingOf(level, 'lvlText') ?? '',
    start: numberOf(settingOf(level, 'start')) ?? 0,
    isLegal: switchOf(level, 'isLgl'),
    restartedBy: numberOf(settingOf(level, 'lvlRestart')),
  };
}

function byAttribute(
  parent: MaybeElement,
  name: string,
  key: string,
): Map<string | undefined, XmlElement> {
  return new Map(childrenOf(parent, name).map((child) => [attributeOf(child, key) ?? '', child]));
}
