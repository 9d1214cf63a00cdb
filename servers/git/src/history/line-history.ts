import { clip, notice, ToolError } from '@toolyard/kit';
import { rangeOf } from '../git/arguments.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { objectAt } from '../git/objects.ts';
import { readPatch } from '../reading/patch.ts';
import { literal, type Repository } from '../repository/repository.ts';
import { definitionsOf } from './definitions.ts';

const MAX_CHOICES = 30;
const MAX_CHOICE_LENGTH = 160;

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
    ? await linesOfFunction(repository, name, range.split(/\.{2,3}/).at(-1) as string, path)
    : `${start_line},${end_line}`;
  const format = [
    '--pretty=medium',
    '--no-abbrev-commit',
    '--date=iso',
    `--max-count=${max_count}`,
  ];
  const notices =
    (start_line && !revision ? await movedNotice(repository, path, start_line, end_line) : '') +
    repository.shallowNotice;
  const args = ['log', ...DIFF_FLAGS, ...format, `-L${lines}:${path}`, range];
  const patch = { args, offset, maxCommits: max_count, budget: budget - notices.length };
  return (await readPatch(repository, patch)) + notices;
}

/** Other tools number the lines of the working file, and `git log -L` those of the commit. */
async function movedNotice(
  repository: Repository,
  path: string,
  first: number,
  last = first,
): Promise<string> {
  if (repository.layout.isBare) return '';
  let shift = 0;
  let isEdited = false;
  const args = ['diff', ...DIFF_FLAGS, '--unified=0', 'HEAD', '--', literal(path)];
  await repository.stream(args, (line) => {
    const [, removed = 1, start, added = 1] =
      /^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(line) ?? [];
    if (start === undefined) return true;
    // For a deletion, git gives the line before.
    const from = Number(start) + (added === '0' ? 1 : 0);
    if (from + Number(added) <= first) shift += Number(added) - Number(removed);
    else isEdited ||= from <= last;
    return from <= last;
  });
  if (shift === 0 && !isEdited) return '';
  const difference = isEdited
    ? 'The working file has uncommitted edits in these lines'
    : `If you meant the working file's, give start_line=${first - shift} and end_line=${last - shift}`;
  return notice(`Lines are numbered as in HEAD. ${difference}.`);
}

/** The lines of the one definition that a name means. Where it could mean several, the caller chooses. */
async function linesOfFunction(
  repository: Repository,
  name: string,
  commit: string,
  path: string,
): Promise<string> {
  const blob = await objectAt(repository, commit, path);
  const source = (await repository.readBytes(['cat-file', 'blob', blob])).toString();
  const definitions = definitionsOf(name, path, source);
  const [only] = definitions;
  if (!only) {
    throw new ToolError(`No definition of ${name} was found.`, {
      hint: 'Find it with git_grep, and give start_line and end_line.',
    });
  }
  if (definitions.length === 1) return `${only.first},${only.last}`;
  const lines = source.split('\n');
  const choices = definitions.slice(0, MAX_CHOICES).map(({ first, header, last, owners }) => {
    const code = lines.slice(first - 1, header).map((line) => line.trim());
    const owner = owners.length > 0 ? ` in ${owners.join('.')}` : '';
    return `lines ${first}-${last}${owner}: ${clip(code.join(' '), MAX_CHOICE_LENGTH)}`;
  });
  throw new ToolError(`${name} has ${definitions.length} definitions:\n${choices.join('\n')}`, {
    hint: 'Choose one with start_line and end_line, or as Class.name.',
  });
}
