// What stands within a line: breaks, images, quotation marks, fields, drawings and frames.
import { fenced } from './code.ts';
import { choicesOf, holdsDocument, shownValueOf, tickOf } from './controls.ts';
import { type Element, findFirst, hasWords, isHidden, tags } from './dom.ts';
import { markdownDrawing, markdownFrame } from './embeds.ts';
import { markdownImage } from './images.ts';
import { followsWords } from './layout.ts';
import type { Output } from './output.ts';
import { parseHtml } from './shadow.ts';

/** Silent to the rest of the code, and written here in a form of their own. */
export const NAMED = tags('input select textarea svg iframe');
const AROUND: Record<string, [string, string]> = { q: ['“', '”'], rt: ['(', ')'] };

export function writeInline(out: Output, element: Element): void {
  const { name, children } = element;
  if (name === 'br') out.write('\n', false);
  else if (name === 'img') out.write(markdownImage(element, out.rendering.base));
  else if (Object.hasOwn(AROUND, name)) {
    const [open, close] = AROUND[name] as [string, string];
    out.text(open);
    out.visitAll(children);
    out.text(close);
  } else out.visitAll(children);
}

export function writeNamed(out: Output, element: Element): void {
  if (element.name === 'iframe') writeFrame(out, element);
  else if (element.name !== 'svg') writeField(out, element);
  else if (!findFirst(element, ({ name }) => name === 'foreignObject'))
    out.write(markdownDrawing(element));
  else {
    out.text(' [Drawing with this text:] ');
    out.visitAll(element.children);
  }
}

function writeField(out: Output, field: Element): void {
  const tick = field.name === 'input' && tickOf(field);
  const isWanted = field.name === 'textarea' && out.rendering.isComplete;
  if (tick) out.write(tick);
  else if (field.name === 'select' && out.rendering.isComplete) out.text(choicesOf(field));
  else if (out.context.isInCell) out.text(shownValueOf(field));
  else if (holdsDocument(field)) {
    out.endLine();
    out.add(fenced(shownValueOf(field).trimEnd()));
  } else if (!isHidden(field) && (isWanted || hasWords(field.next) || followsWords(field)))
    out.text(shownValueOf(field));
}

function writeFrame(out: Output, frame: Element): void {
  const { srcdoc } = frame.attribs;
  if (!srcdoc || out.context.isInFrame || isHidden(frame))
    out.write(markdownFrame(frame, out.rendering.base));
  else {
    out.enter({ isInFrame: true });
    out.visitAll(parseHtml(srcdoc).children);
  }
}
