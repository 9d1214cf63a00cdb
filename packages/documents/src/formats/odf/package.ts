// Opens an OpenDocument file, and gathers what its content refers to.
import { posix } from 'node:path';
import { checkbox, joinMarkdown, Notes, orNamed, placeholder } from '../../markdown/notes.ts';
import {
  attributeOf,
  childOf,
  childrenOf,
  readXml,
  textOf,
  type XmlElement,
} from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { assertNotEncrypted } from '../../zip/open-document.ts';
import { descendantsOf, elementAt, isTrue, type MaybeElement } from '../elements.ts';
import { Lists } from './lists.ts';
import { Styles, styleSheetsOf } from './styles.ts';
import { markdownOfTable } from './table.ts';
import type { Context } from './writer.ts';

export interface OpenDocument {
  title: string | undefined;
  body: MaybeElement;
  context: Context;
  masterPages: XmlElement[];
  /** Master pages have styles of their own, whose names the body's may share. */
  masterContext: Context;
}

export async function openDocument(zip: ZipArchive): Promise<OpenDocument> {
  await assertNotEncrypted(zip);
  const optional = (name: string): Promise<XmlElement> | undefined =>
    zip.has(name) ? readXml(zip, name) : undefined;
  const [content, shared, meta] = await Promise.all([
    readXml(zip, 'content.xml'),
    optional('styles.xml'),
    optional('meta.xml'),
  ]);
  const [body] = childrenOf(childOf(content, 'body'));
  const objects = new Map<string | undefined, string>();
  for (const object of descendantsOf(body, 'object')) {
    const folder = attributeOf(object, 'href');
    if (folder)
      objects.set(folder, await orNamed('Embedded object', markdownOfObject(zip, folder)));
  }
  const regions = childrenOf(childOf(body, 'tracked-changes'), 'changed-region');
  const styles = new Styles([...styleSheetsOf(shared), ...styleSheetsOf(content)]);
  const context: Context = {
    styles,
    lists: new Lists(styles),
    notes: new Notes(),
    objects,
    changes: new Map(regions.map((region) => [attributeOf(region, 'id'), childrenOf(region)[0]])),
    controls: new Map(
      descendantsOf(body, 'form')
        .flatMap((form) => childrenOf(form))
        .map((control) => [attributeOf(control, 'id'), valueOfControl(control)]),
    ),
  };
  return {
    title: textOf(elementAt(meta, 'meta', 'title')).trim() || undefined,
    body,
    context,
    masterPages: childrenOf(childOf(shared, 'master-styles'), 'master-page'),
    masterContext: { ...context, styles: new Styles(styleSheetsOf(shared)) },
  };
}

function valueOfControl(control: XmlElement): string {
  const value = (name: string): string | undefined => attributeOf(control, name);
  if (control.name === 'checkbox' || control.name === 'radio') {
    const isChecked = value('current-state') === 'checked' || isTrue(value('current-selected'));
    return `${checkbox(isChecked)} ${value('label') ?? ''}`;
  }
  const chosen = childrenOf(control, 'option').filter((option) =>
    isTrue(attributeOf(option, 'current-selected')),
  );
  if (chosen.length > 0) return chosen.map((option) => attributeOf(option, 'label')).join(', ');
  return value('current-value') ?? value('label') ?? value('value') ?? '';
}

/** A formula or a chart is a small document in a folder of its own. */
async function markdownOfObject(zip: ZipArchive, folder: string): Promise<string> {
  const name = posix.join(folder, 'content.xml');
  if (!zip.has(name)) return placeholder('Embedded object');
  const root = await readXml(zip, name);
  if (root.name === 'math') {
    const mathml = (await zip.read(name)).toString().replace(/(<\/?)\w+:| display="block"/g, '$1');
    return (await import('../html.ts')).readHtml(mathml).markdown;
  }
  const chart = elementAt(root, 'body', 'chart', 'chart');
  if (!chart) return placeholder('Embedded object', childrenOf(childOf(root, 'body'))[0]?.name);
  const words = (parent: MaybeElement): string => childrenOf(parent, 'p').map(textOf).join(' ');
  const labels = [
    childOf(chart, 'subtitle'),
    ...descendantsOf(childOf(chart, 'plot-area'), 'title'),
  ]
    .map(words)
    .filter(Boolean);
  return joinMarkdown([
    placeholder('Chart', words(childOf(chart, 'title'))),
    labels.length > 0 ? `Labels: ${labels.join('; ')}` : '',
    ...childrenOf(chart, 'table').map((table) => markdownOfTable(table, words)),
  ]);
}
