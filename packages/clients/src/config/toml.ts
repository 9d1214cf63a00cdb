import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Entry } from '../client.ts';
import { tomlKey, tomlTable, tomlValue } from '../render.ts';
import {
  type Editor,
  lineEnd,
  lineStart,
  type Path,
  rememberingLast,
  splice,
  syntaxError,
  valueAt,
  withValue,
} from './editor.ts';

/** A table's header or a `key = value`, with its full path. */
interface Statement {
  path: Path;
  table: Path;
  range: [number, number];
  value?: AST.TOMLContentNode;
}

const treeOf = rememberingLast((text) => parseTOML(text));
const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, index) => path[index] === key);

export const editor: Editor = {
  parse: (text) => {
    try {
      return getStaticTOMLValue(treeOf(text));
    } catch (error) {
      throw error instanceof ParseError ? syntaxError(text, error.index, error.message) : error;
    }
  },

  set: (text, path, value) => {
    const statements = statementsOf(text);
    const holder = statements.find(
      (statement) => statement.value && startsWith(path, statement.path),
    );
    if (holder?.value && (value !== undefined || holder.path.length < path.length)) {
      const changed = withValue(
        getStaticTOMLValue(holder.value),
        path.slice(holder.path.length),
        value,
      );
      return splice(text, ...holder.value.range, tomlValue(changed));
    }
    const old = statements.filter((statement) => startsWith(statement.path, path));
    if (old.length === 0) return value === undefined ? text : add(text, statements, path, value);
    if (value === undefined) return old.reduceRight(remove, text);
    // A table of its own, changed key by key so that its comments stay.
    const before = valueAt(editor.parse(text), path) as Entry;
    return Object.keys({ ...(value as Entry), ...before }).reduce((edited, key) => {
      const next = (value as Entry)[key];
      return next === before[key] ? edited : editor.set(edited, [...path, key], next);
    }, text);
  },
};

function statementsOf(text: string): Statement[] {
  const pairOf = (table: Path, pair: AST.TOMLKeyValue): Statement => ({
    path: [...table, ...getStaticTOMLValue(pair.key)],
    table,
    range: pair.range,
    value: pair.value,
  });
  return treeOf(text).body[0].body.flatMap((node) => {
    if (node.type === 'TOMLKeyValue') return [pairOf([], node)];
    const table = node.resolvedKey;
    return [
      { path: table, table, range: node.key.range },
      ...node.body.map((pair) => pairOf(table, pair)),
    ];
  });
}

function remove(text: string, { range: [start, end], value }: Statement): string {
  const from = lineStart(text, start);
  // The empty line above a header goes with it.
  const above = value
    ? 0
    : (/(?<=\n)\r?\n$/.exec(text.slice(Math.max(0, from - 3), from))?.[0].length ?? 0);
  return splice(text, from - above, lineEnd(text, end), '');
}

function add(text: string, statements: Statement[], path: Path, value: unknown): string {
  const parent = path.slice(0, -1);
  const sibling = statements.findLast(
    (statement) => startsWith(statement.path, parent) && startsWith(parent, statement.table),
  );
  if (path.length > 2 && sibling) {
    const [start, end] = sibling.range;
    const indent = /^[ \t]*/.exec(text.slice(lineStart(text, start), start))?.[0];
    const key = path.slice(sibling.table.length).map(String).map(tomlKey).join('.');
    return splice(
      text,
      lineEnd(text, end),
      lineEnd(text, end),
      `${indent}${key} = ${tomlValue(value)}\n`,
    );
  }
  const table =
    path.length > 2
      ? tomlTable(parent.map(String), { [String(path.at(-1))]: value })
      : tomlTable(path.map(String), value as Entry);
  return splice(text, text.length, text.length, `${text.trim() ? '\n' : ''}${table}`);
}
