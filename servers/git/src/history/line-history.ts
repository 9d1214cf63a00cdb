import { ToolError } from '@toolyard/kit';
import { rangeOf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { readPatch } from '../reading/patch.ts';
import type { Repository } from '../repository/repository.ts';

interface LineHistoryRequest {
  path: string;
  start_line?: number | undefined;
  end_line?: number | undefined;
  function?: string | undefined;
  revision?: string | undefined;
  max_count: number;
  offset?: number | undefined;
}

/** The commits that changed some lines, each with its message and that part of its patch. */
export async function lineHistory(
  repository: Repository,
  request: LineHistoryRequest,
  budget: number,
): Promise<string> {
  const {
    start_line,
    end_line = start_line,
    function: name,
    revision,
    max_count,
    offset,
  } = request;
  if (Boolean(name) === Boolean(start_line))
    throw new ToolError('Give either start_line or function.');
  const path = repository.openPathOf(request.path);
  const range = rangeOf(revision || 'HEAD');
  const lines = name
    ? await linesOfFunction(repository, name, `${range.split(/\.{2,3}/).at(-1)}:${path}`)
    : `${start_line},${end_line}`;
  const format = [
    '--pretty=medium',
    '--no-abbrev-commit',
    '--date=iso',
    `--max-count=${max_count}`,
  ];
  const { shallowNotice } = repository;
  const args = ['log', ...DIFF_FLAGS, ...format, `-L${lines}:${path}`, range];
  return (
    (await readPatch(repository, { args, offset, budget: budget - shallowNotice.length })) +
    shallowNotice
  );
}

/**
 * Finds a definition, and its end by indentation. git's own `-L :name:` sees no method unless the
 * repository configures its language, and takes `parse` to mean `parseAll` as well.
 */
async function linesOfFunction(
  repository: Repository,
  name: string,
  blob: string,
): Promise<string> {
  const lines = await repository.read(['cat-file', 'blob', blob]);
  // `Class.method` is the first such method after that class.
  const start = [[name], name.split(/\.|::|(?<=\w)#/)]
    .map((parts) =>
      parts.reduce((from, part) => (from < 0 ? from : definitionOf(part, lines, from)), 0),
    )
    .find((at) => at >= 0);
  if (start === undefined) {
    throw new ToolError(`No definition of ${name} was found.`, {
      hint: 'Find it with git_grep, and give start_line and end_line.',
    });
  }
  return `${start + 1},${endOf(start, lines) + 1}`;
}

function definitionOf(name: string, lines: string[], from: number): number {
  const word = `(?<![\\w$.])${name.replace(/[^\w]/g, '\\$&')}(?![\\w$])`;
  const shapes = [
    `\\b(function\\*?|def|fn|func|fun|sub|class|struct|interface|enum|trait|type)\\s+(\\([^)]*\\)\\s*|self\\.)?${word.replace('$.]', '$]')}`,
    `${word}\\s*(:[^=]+)?[=:]\\s*(async\\s*)?(function\\b|\\(|\\w+\\s*=>)`,
    `^(?!\\s*(return|if|while|for|switch|else|await|new|//|#|\\*)\\b)[^=(]*${word}\\s*[(<][^;]*[{(,]\\s*$`,
    `^\\w[^=(]*${word}\\s*\\([^;]*$`,
  ].map((shape) => new RegExp(shape));
  const starts = shapes.map((shape) =>
    lines.findIndex((line, at) => at >= from && line.length < 1000 && shape.test(line)),
  );
  return starts.find((at) => at >= 0) ?? -1;
}

function endOf(start: number, lines: string[]): number {
  const depthOf = (line: string): number => line.search(/\S/);
  const depth = depthOf(lines[start] as string);
  let end = start;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] as string;
    if (depthOf(line) === -1) continue;
    // At its own depth, only brackets still belong to it.
    if (depthOf(line) <= depth && !/^\s*([{})\]]|end\b)/.test(line)) break;
    if (depthOf(line) < depth) break;
    end = at;
  }
  return end;
}
