// Jupyter notebooks: each cell, and what it printed.
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Reader } from '../core/reader.ts';
import { damaged } from '../errors.ts';
import { fenced } from '../markdown/flow.ts';
import { joinMarkdown, placeholder } from '../markdown/notes.ts';

const MAX_OUTPUT_LENGTH = 2000;

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value ? (value as Fields) : {};
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
/** Text is one string, or a list of lines. */
const textOf = (value: unknown, separator = ''): string =>
  [value]
    .flat()
    .filter((line) => typeof line === 'string')
    .join(separator)
    .trimEnd();

export const read: Reader = async ({ bytes }) => {
  let notebook: Fields;
  try {
    notebook = fieldsOf(JSON.parse(legacyHookDecode(bytes, 'utf-8')));
  } catch {
    throw damaged('it is not valid JSON');
  }
  if (!Array.isArray(notebook.cells ?? notebook.worksheets))
    throw damaged('it has no list of cells');
  // Version 3 keeps its cells in worksheets, and names some fields differently.
  const cells = [notebook, ...listOf(notebook.worksheets)].flatMap((sheet) => listOf(sheet.cells));
  const { language_info: info, kernelspec: kernel, title } = fieldsOf(notebook.metadata);
  const language = /^[\w+#-]*/.exec(textOf(fieldsOf(info).name ?? fieldsOf(kernel).language))?.[0];
  const blocks = cells.flatMap((cell, at) => {
    const source = textOf(cell.source ?? cell.input);
    const isProse = cell.cell_type === 'markdown' || cell.cell_type === 'heading';
    return [
      `<!-- Cell ${at + 1} -->`,
      isProse
        ? withoutData(source)
        : source && fenced(source, cell.cell_type === 'code' ? language : ''),
      ...listOf(cell.outputs).map(markdownOfOutput),
    ];
  });
  return {
    title: textOf(title) || undefined,
    parts: [{ markdown: joinMarkdown(blocks) }],
    remarks: [],
  };
};

const withoutData = (text: string): string =>
  text.replace(/data:[\w/+.-]+;base64,[\w+/=]+/g, 'data:…');

function markdownOfOutput(output: Fields): string {
  const data = fieldsOf(output.data);
  const types = Object.keys(data);
  const isPicture = types.some((type) => type.startsWith('image/')) || 'png' in output;
  const error = output.ename ? `${textOf(output.ename)}: ${textOf(output.evalue)}` : '';
  const printed = textOf(
    output.text ?? data['text/markdown'] ?? data['text/latex'] ?? data['text/plain'],
  );
  const text = withoutData(stripVTControlCharacters(error || printed));
  if (isPicture) return placeholder('Picture', shortened(text));
  // An object that only a browser can show prints its class, in angle brackets.
  const others = /^(<.*>)?$/.test(text) ? types.filter((type) => type !== 'text/plain') : [];
  if (others.length > 0) return placeholder('Output not read', others.join(', '));
  return text && `Output:\n${fenced(shortened(text))}`;
}

/** Keeps both ends, since a log's result is at its end. */
function shortened(text: string): string {
  const excess = text.length - MAX_OUTPUT_LENGTH;
  const half = MAX_OUTPUT_LENGTH / 2;
  return excess > 0
    ? `${text.slice(0, half)}\n[${excess} characters left out]\n${text.slice(-half)}`
    : text;
}
