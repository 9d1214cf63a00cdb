import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Entry } from '../client.ts';
import { yamlLines } from '../render.ts';
import {
  type Editor,
  lineEnd,
  lineStart,
  rememberingLast,
  splice,
  syntaxError,
  valueAt,
  withValue,
} from './editor.ts';

type Block = YAMLMap | YAMLSeq;

// The library's messages and warnings quote the file, which may hold secrets, so none is passed on.
const documentOf = rememberingLast((text) =>
  parseDocument(text, { prettyErrors: false, logLevel: 'error' }),
);

/** The library would lay the whole file out anew, so it only finds the lines to change. */
export const editor: Editor = {
  parse: (text) => {
    const document = documentOf(text);
    const [first] = document.errors;
    if (first) throw syntaxError(text, first.pos[0], first.code.replaceAll('_', ' ').toLowerCase());
    if (text.includes('*')) {
      visit(document, {
        Alias: (_, alias) => {
          if (!alias.resolve(document))
            throw syntaxError(
              text,
              alias.range?.[0] ?? 0,
              'a value that begins with * needs quotes',
            );
        },
      });
    }
    return document.toJS() ?? undefined;
  },

  set: (text, path, value) => {
    const document = documentOf(text);
    const data = withValue(document.toJS(), path, value);
    const step = /:[ \t]*\r?\n( +)[^\s#-]/.exec(text)?.[1];
    const linesOf = (part: unknown, indent: string): string =>
      yamlLines(part as Entry, step)
        .map((line) => `${indent}${line}\n`)
        .join('');

    const { contents } = document;
    if (!isBlock(contents)) {
      const [start, end] = isCollection(contents) ? contents.range : [text.length, text.length];
      return splice(text, start, end, linesOf(data, ''));
    }
    // Go down while there is a block that will still have an item afterwards.
    let block: Block = contents;
    let depth = 0;
    for (; depth < path.length - 1; depth++) {
      const child: unknown = block.get(path[depth], true);
      if (
        !isBlock(child) ||
        (value === undefined && depth === path.length - 2 && child.items.length === 1)
      )
        break;
      block = child;
    }

    const key = path[depth] as string | number;
    const part = depth === path.length - 1 ? value : valueAt(data, path.slice(0, depth + 1));
    const [blockStart = 0] = block.range ?? [];
    const indent = ' '.repeat(blockStart - lineStart(text, blockStart));
    const lines =
      part === undefined ? '' : linesOf(isMap(block) ? { [key]: part } : [part], indent);
    const item = isMap(block)
      ? block.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === key)
      : block.items[Number(key)];
    const end = lineEnd(text, endOf(item ?? block) - 1);
    if (!item) return splice(text, end, end, lines);

    const [itemStart = 0] = ((isPair(item) ? item.key : item) as Node).range ?? [];
    // The first key of a list's item shares its line with the dash.
    const from =
      isPair(item) && itemStart === blockStart && lines ? itemStart : lineStart(text, itemStart);
    const comment = /[ \t]+#.*/.exec(text.slice(endOf(item), end))?.[0] ?? '';
    const commented = lines.replace('\n', () => `${comment}\n`);
    return splice(text, from, end, from === itemStart ? commented.trimStart() : commented);
  },
};

const isBlock = (node: unknown): node is Block => isCollection(node) && !node.flow;

/** Where a node's last value ends. A block's own range takes in the comments that follow it. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value));
  if (isBlock(node)) return endOf(node.items.at(-1));
  return (node as Node | null)?.range?.[1] ?? 0;
}
