// Groups that stand for one thing in the line: a picture, an equation, a form's value.
import { checkbox, placeholder } from '../../markdown/notes.ts';
import type { XmlElement } from '../../xml/tree.ts';
import { markdownOfMath } from '../ooxml/math.ts';
import { UNSET_CHOICE } from '../word/fields.ts';
import { type Group, groupsNamed, isGroup, wordIn } from './groups.ts';
import type { Header } from './header.ts';

/** A named property of a shape or a picture. */
export function propertyOf(shape: Group, name: string, header: Header): string | undefined {
  const property = groupsNamed(shape, 'sp').find(
    (each) => header.textOf(groupsNamed(each, 'sn')[0]) === name,
  );
  return property && header.textOf(groupsNamed(property, 'sv')[0]);
}

/** Undefined for a group of another kind. */
export function markdownOfObject(group: Group, header: Header): string | undefined {
  switch (group.name) {
    case 'pict':
    case 'NeXTGraphic':
      return placeholder('Picture', propertyOf(group, 'wzDescription', header));
    case 'object':
      return placeholder('Embedded object', header.textOf(groupsNamed(group, 'objclass')[0]));
    case 'moMath':
    case 'moMathPara':
      return markdownOfMath(asOmml(group, header));
    case 'formfield':
      return valueOfField(group.items.find(isGroup), header);
    default:
      return undefined;
  }
}

function valueOfField(field: Group | undefined, header: Header): string {
  const number = (name: string): number | undefined => wordIn(field, name)?.value;
  const stated = number('ffres') ?? UNSET_CHOICE;
  const choice = stated === UNSET_CHOICE ? (number('ffdefres') ?? 0) : stated;
  if (number('fftype') === 1) return checkbox(choice === 1);
  return header.textOf(groupsNamed(field, 'ffl')[choice]);
}

/** RTF writes an equation with the elements of OMML, each with an `m` in front. */
function asOmml(group: Group, header: Header): XmlElement {
  const element = (name: string, children: XmlElement['children'], val?: string): XmlElement => ({
    name,
    prefix: 'm',
    attributes: val === undefined ? {} : { val },
    children,
  });
  const text = header.textOf(group);
  // A group that only sets the font may stand around an element or its text.
  const inner = (parent: Group): XmlElement[] =>
    parent.items.filter(isGroup).flatMap((child) => {
      const name = wordIn(child, 'mr') ? 'mr' : child.name;
      return name.startsWith('m') ? [asOmml({ ...child, name }, header)] : inner(child);
    });
  const name = group.name.slice(1);
  return element(name, name === 'r' ? [element('t', [text])] : inner(group), text.trim());
}
