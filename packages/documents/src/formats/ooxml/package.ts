// The parts of a .docx, .xlsx or .pptx, with what they point to.
import { damaged } from '../../errors.ts';
import { orNamed, placeholder } from '../../markdown/notes.ts';
import { childOf, readXml, textOf, type XmlElement } from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { type Relationship, relationshipsOf } from '../../zip/relationships.ts';
import type { MaybeElement } from '../elements.ts';

export interface OfficePart {
  root: XmlElement;
  relationships: Map<string, Relationship>;
  /** The Markdown of its charts and diagrams, by the id of their relationship. */
  graphics: Map<string, string>;
}

export async function openPart(zip: ZipArchive, name: string): Promise<OfficePart> {
  const [root, list] = await Promise.all([readXml(zip, name), relationshipsOf(zip, name)]);
  const graphics = new Map<string, string>();
  for (const { id, type, target } of list) {
    if (!/^(chart|chartEx|diagramData)$/.test(type)) continue;
    const [kind, write] =
      type === 'diagramData'
        ? ['SmartArt', (await import('./smart-art.ts')).markdownOfSmartArt]
        : ['Chart', (await import('./chart.ts')).markdownOfChart];
    graphics.set(id, await orNamed(kind, readXml(zip, target).then(write)));
  }
  return { root, relationships: new Map(list.map((each) => [each.id, each])), graphics };
}

export function mainPartOf(list: Relationship[]): string {
  const main = list.find(({ type }) => type === 'officeDocument')?.target;
  if (!main) throw damaged('it names no main part');
  return main;
}

/** The name of the main part, and the document's title. */
export async function openPackage(zip: ZipArchive): Promise<{ main: string; title?: string }> {
  const list = await relationshipsOf(zip, '');
  const core = list.find(({ type, target }) => type === 'core-properties' && zip.has(target));
  const title = core && textOf(childOf(await readXml(zip, core.target), 'title')).trim();
  return { main: mainPartOf(list), title: title || undefined };
}

export function targetsOf(relationships: Iterable<Relationship>, type: string): string[] {
  return [...relationships]
    .filter((each) => each.type === type && !each.isExternal)
    .map(({ target }) => target);
}

/** The root of the first part of a type that another points to. */
export async function relatedXml(
  zip: ZipArchive,
  { relationships }: Pick<OfficePart, 'relationships'>,
  type: string,
): Promise<MaybeElement> {
  const [target] = targetsOf(relationships.values(), type);
  return target && zip.has(target) ? readXml(zip, target) : undefined;
}

/** An attribute such as `r:id`, which may stand beside a plain `id`. */
export function referenceOf(element: MaybeElement, name = 'id'): string {
  const found = Object.entries(element?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`));
  return found?.[1] ?? '';
}

export function linkOf(element: MaybeElement, part: OfficePart): string | undefined {
  const relationship = element && part.relationships.get(referenceOf(element));
  return relationship?.isExternal ? relationship.target : undefined;
}

/** The Markdown that a `chart` or a diagram's `relIds` stands for. */
export function graphicOf(element: XmlElement, part: OfficePart): string {
  const isChart = element.name === 'chart';
  const markdown = part.graphics.get(referenceOf(element, isChart ? 'id' : 'dm'));
  return markdown ?? placeholder(isChart ? 'Chart' : 'SmartArt');
}

/** Content is often stored twice, for newer and for older programs. */
export function preferredOf(alternatives: XmlElement): MaybeElement {
  return childOf(alternatives, 'Choice') ?? childOf(alternatives, 'Fallback');
}
