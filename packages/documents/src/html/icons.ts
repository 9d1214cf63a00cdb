// A tick or a cross in a table is often an icon, with its meaning in a label, or else in its address or class.
import { collapse, type Element, findFirst, textOf, walk } from './dom.ts';
import { escapeText } from './escape.ts';
import { unnamedImage } from './images.ts';

const tidy = (text = ''): string => escapeText(collapse(text).trim());

function labelOf(element: Element): string | undefined {
  const { name, attribs } = element;
  return name === 'title' ? textOf(element) : (attribs['aria-label'] ?? attribs.title);
}

function shapeOf(glyph: Element): string {
  let shape = '';
  walk(glyph, ({ name, attribs }) => {
    shape += `${name} ${attribs.d ?? attribs.points ?? attribs.href ?? attribs['xlink:href']} `;
  });
  return shape;
}

/** Names the icons in one table's cells. Drawings that no name tells apart are numbered by their shape. */
export function iconNamer(base: string): (cell: Element) => string {
  const shapesByName = new Map<string, Map<string, number>>();
  return (cell) => {
    const labelled = findFirst(cell, (element) => Boolean(labelOf(element)));
    if (labelled) return tidy(labelOf(labelled));
    const image = findFirst(cell, ({ name }) => name === 'img');
    if (image) return unnamedImage(image, base);
    const glyph = findFirst(
      cell,
      ({ name, attribs }) => name === 'svg' || (name === 'i' && !!attribs.class),
    );
    if (!glyph) return '';
    const [name, shape] = [tidy(glyph.attribs.class), shapeOf(glyph)];
    const shapes = shapesByName.get(name) ?? new Map<string, number>();
    const number = shapes.get(shape) ?? shapes.size + 1;
    shapesByName.set(name, shapes.set(shape, number));
    if (!name) return `[Icon without a name, shape ${number}]`;
    return number > 1 ? `[Icon: ${name}, shape ${number}]` : `[Icon: ${name}]`;
  };
}
