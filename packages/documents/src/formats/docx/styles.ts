import { type ParagraphRole, roleOfStyle } from '../../markdown/flow.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { childOf, type XmlElement, type XmlIndex } from '../../xml/tree.ts';
import { elementAt, type MaybeElement, numberOf, settingOf, switchOf } from '../elements.ts';

/** The outline level that stands for ordinary text. */
const BODY_LEVEL = 9;
const MAX_ANCESTORS = 20;

export interface ParagraphFormat extends ParagraphRole {
  listId?: string;
  styleId?: string;
}

/** Resolves what a paragraph or a run inherits from its style. */
export class Styles {
  readonly #find: XmlIndex | undefined;
  readonly #chains = new Map<string | undefined, XmlElement[]>();

  constructor(find: XmlIndex | undefined) {
    this.#find = find;
  }

  paragraph(own: MaybeElement): ParagraphFormat {
    const styleId = settingOf(own, 'pStyle');
    const chain = this.#chain(styleId);
    const layers = [own, ...chain.map((style) => childOf(style, 'pPr'))];
    const inherited = (...path: string[]): string | undefined =>
      layers.map((layer) => settingOf(layer, ...path)).find((value) => value !== undefined);
    const role = roleOfStyle(settingOf(chain[0], 'name') ?? styleId ?? '');
    const named = chain.map((style) => roleOfStyle(settingOf(style, 'name') ?? '').heading);
    const outline = numberOf(inherited('outlineLvl'));
    const outlined = outline !== undefined && outline < BODY_LEVEL ? outline + 1 : undefined;
    return {
      ...role,
      heading: role.heading ?? (outline === undefined ? named.find(Boolean) : outlined),
      listId: inherited('numPr', 'numId'),
      level: numberOf(inherited('numPr', 'ilvl')),
      styleId,
    };
  }

  /** Emphasis that a whole paragraph has from its style is left out. That it is hidden is not. */
  run(own: MaybeElement, paragraphStyleId: string | undefined): TextStyle {
    const propertiesOf = (id: string | undefined): MaybeElement[] =>
      this.#chain(id).map((style) => childOf(style, 'rPr'));
    const layers = [own, ...propertiesOf(settingOf(own, 'rStyle'))];
    const all = [...layers, ...propertiesOf(paragraphStyleId)];
    const isOn = (name: string, among: MaybeElement[]): boolean | undefined =>
      switchOf(
        among.find((layer) => childOf(layer, name)),
        name,
      );
    const position = layers.map((layer) => settingOf(layer, 'vertAlign')).find(Boolean);
    return {
      bold: isOn('b', layers),
      italic: isOn('i', layers),
      strike: isOn('strike', all) || isOn('dstrike', all),
      script: position === 'superscript' ? 'super' : position === 'subscript' ? 'sub' : undefined,
      status: isOn('vanish', all) ? 'hidden' : undefined,
    };
  }

  /** The list that a list style stands for. */
  listOf(styleId: string): string | undefined {
    return settingOf(elementAt(this.#chain(styleId)[0], 'pPr'), 'numPr', 'numId');
  }

  /** A style, then those that it is based on. */
  #chain(id: string | undefined): XmlElement[] {
    let chain = this.#chains.get(id);
    if (chain) return chain;
    chain = [];
    for (let next = id; next !== undefined && chain.length < MAX_ANCESTORS; ) {
      const style = this.#find?.(next);
      if (style) chain.push(style);
      next = settingOf(style, 'basedOn');
    }
    this.#chains.set(id, chain);
    return chain;
  }
}
