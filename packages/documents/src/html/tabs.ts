// Tabs stand together above their panels, so a panel's text does not say which tab it is for.
import { collapse, type Element, isTag, neighbourOf, textOf, walk } from './dom.ts';

/** How many elements may lie between a panel and the one that also holds its tab. */
const MOST_WRAPPERS = 3;
const TABBED = /(^|[\s_-])tab(s|bed)?([\s_-]|$)/i;

export interface Panel {
  label: string;
  isLast: boolean;
}

const elementsIn = (parent: Element | undefined): Element[] => parent?.children.filter(isTag) ?? [];
const isRadio = (element: Element | undefined): boolean => element?.attribs.type === 'radio';
const labelOf = (tab: Element): string =>
  collapse(textOf(tab)).trim() || (tab.attribs['aria-label'] ?? '');

/** The tabs of a page, found as its elements are visited. */
export class Tabs {
  readonly #panels = new Map<Element, Panel>();
  readonly #switches = new Set<Element>();
  /** Whether each element that was searched holds tabs. */
  readonly #searched = new Map<Element, boolean>();

  /** To be called for each block, before those in it. */
  panelOf(block: Element): Panel | undefined {
    if (block.attribs.role === 'tabpanel') this.#searchAround(block);
    else this.#pairByRadios(block);
    return this.#panels.get(block);
  }

  /** A radio button or its label, which the label on its panel replaces. */
  isSwitch(element: Element): boolean {
    return this.#switches.has(element);
  }

  #searchAround(panel: Element): void {
    let group = panel.parent;
    for (let up = 0; up <= MOST_WRAPPERS && group && isTag(group); up++, group = group.parent) {
      if (!this.#searched.has(group)) this.#searched.set(group, this.#pairByRoles(group));
      if (this.#searched.get(group)) return;
    }
  }

  #pairByRoles(group: Element): boolean {
    const tabs: Element[] = [];
    const panels: Element[] = [];
    walk(group, (element) => {
      const { role } = element.attribs;
      if (role === 'tab') tabs.push(element);
      if (role === 'tabpanel') panels.push(element);
      return role !== 'tabpanel';
    });
    const byId = new Map(tabs.map((tab) => [tab.attribs.id, tab]));
    const byTarget = new Map(
      tabs.map((tab) => [tab.attribs['aria-controls'] ?? tab.attribs.href?.slice(1), tab]),
    );
    const named = panels.map(
      ({ attribs: { id = ' ', 'aria-labelledby': by = ' ' } }) => byId.get(by) ?? byTarget.get(id),
    );
    const isByOrder = !named.some(Boolean) && tabs.length === panels.length;
    const chosen = tabs.filter(({ attribs }) => attribs['aria-selected'] === 'true');
    const only = panels.length === 1 && chosen.length === 1 ? chosen[0] : undefined;
    for (const [at, panel] of panels.entries()) {
      const tab = isByOrder ? tabs[at] : (named[at] ?? only);
      // In an accordion each panel follows its own label.
      if (tab && tab !== neighbourOf(panel, 'prev'))
        this.#add(panel, tab, at === panels.length - 1);
    }
    return tabs.length > 0;
  }

  /** Tabs without scripts. Each panel follows its label, or all are in the group's last element. */
  #pairByRadios(group: Element): void {
    const first = group.children.find(isTag);
    const strip = isRadio(first) ? group : isRadio(first?.children.find(isTag)) ? first : undefined;
    if (!strip || !TABBED.test(strip.attribs.class ?? '')) return;
    const parts = elementsIn(strip);
    const radios = parts.filter(isRadio);
    const labels = [...parts, ...elementsIn(parts[radios.length])].filter(
      ({ name, attribs }) => name === 'label' && attribs.for,
    );
    const following = labels.flatMap((label) => {
      const next = neighbourOf(label, 'next');
      return next?.name === 'div' ? next : [];
    });
    const last = elementsIn(group).at(-1);
    const panels = following.length === labels.length ? following : elementsIn(last);
    if (labels.length !== radios.length || panels.length !== radios.length) return;
    if (panels.some(({ name }) => name !== 'div')) return;
    for (const [at, panel] of panels.entries())
      this.#add(panel, labels[at] as Element, at === panels.length - 1);
    for (const each of [...radios, ...labels]) this.#switches.add(each);
  }

  #add(panel: Element, tab: Element, isLast: boolean): void {
    const label = labelOf(tab);
    if (label) this.#panels.set(panel, { label, isLast });
  }
}
