import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { excerpt, notice, Pager, plural, ToolError } from '@toolyard/kit';
import { commitOf, onlyIf } from '../git/arguments.ts';
import { listPaths, RAW_NAMES, rawOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { isBehindLink } from './disk.ts';
import { encodingsNotice } from './encodings.ts';
import {
  shortened,
  stashNotice,
  submodulesNotice,
  UNTRACKED_ROOM,
  untrackedNotice,
} from './omissions.ts';
import { choosePaths, INDEX, treesOf, unmatchedNotice } from './paths.ts';
import { regexArguments } from './pattern.ts';

interface GrepRequest {
  pattern: string;
  revision?: string | undefined;
  paths?: string[] | undefined;
  literal?: boolean | undefined;
  ignore_case?: boolean | undefined;
  offset?: number | undefined;
}

const NO_MATCHES = 'No matches found';
/** All that git says of a binary file, or of one marked -diff, as lock files often are. */
const BINARY_MATCH = /^Binary file ([^\0]*) matches$/;
const BINARY_ROOM = 200;

export async function grep(
  repository: Repository,
  request: GrepRequest,
  budget: number,
  { explainsNoMatch = true }: { explainsNoMatch?: boolean } = {},
): Promise<string> {
  const { pattern, literal, ignore_case, offset } = request;
  if (/[\0\n]/.test(pattern)) throw new ToolError('A pattern matches within one line.');
  const revision = request.revision || (repository.layout.isBare ? 'HEAD' : undefined);
  const commit = revision && commitOf(revision);
  const chosen = await choosePaths(
    repository,
    request.paths,
    commit ? treesOf(repository, commit) : [INDEX],
  );
  const omitted =
    unmatchedNotice(chosen) +
    (await submodulesNotice(repository, chosen.pathspecs)) +
    (await stashNotice(repository, revision));
  const args = [
    ...[
      'grep',
      '-z',
      '--line-number',
      '--column',
      '--no-color',
      '--no-textconv',
      '--no-recurse-submodules',
    ],
    ...(literal ? ['-F', '-e', pattern] : regexArguments(pattern)),
    ...onlyIf(ignore_case, '-i'),
    ...[...(commit ? [commit] : []), '--', ...chosen.pathspecs],
  ];

  const isSparse = !commit && existsSync(join(repository.layout.gitDir, 'info/sparse-checkout'));
  let skipped = isSparse ? await skippedNotice(repository, chosen.pathspecs) : '';
  const pager = new Pager({
    budget: budget - BINARY_ROOM - omitted.length - skipped.length - (commit ? 0 : UNTRACKED_ROOM),
    offset,
    unit: 'matches',
  });
  let startOfName = '';
  let inTree = '';
  const binaries: string[] = [];
  const search = repository.stream(args, (line) => {
    const record = startOfName + line;
    const binary = BINARY_MATCH.exec(record)?.[1];
    const [name, number, column, text] = binary ? [binary, '', '', ''] : record.split('\0');
    // A file's name may hold a line end.
    startOfName = text === undefined ? `${startOfName}${line}\n` : '';
    const path = name?.slice(commit ? commit.length + 1 : 0) ?? '';
    // Nothing is said of shut files: that would tell whether a guess was in them.
    if (text === undefined || repository.isShut(path)) return true;
    if (!commit && path !== inTree && isBehindLink(repository, rawOf(path))) return true;
    inTree = path;
    if (binary) return binaries.push(path) > 0;
    return pager.add(`${path}:${number}:${excerpt(text.replace(/\r$/, ''), Number(column) - 1)}`);
  });
  const [untracked] = await Promise.all([
    commit ? '' : untrackedNotice(repository, chosen.pathspecs),
    search,
  ]);
  if (!commit && !isSparse && !inTree) skipped = await skippedNotice(repository, chosen.pathspecs);
  const advice =
    inTree || !explainsNoMatch
      ? []
      : await Promise.all([
          literal ? '' : regexNotice(repository, request, budget),
          encodingsNotice(repository, pattern, commit, chosen.pathspecs),
        ]);
  const found =
    pager.text({ ifEmpty: inTree ? 'No lines to show' : NO_MATCHES }) + binariesNotice(binaries);
  return found + advice.join('') + omitted + untracked + skipped;
}

function binariesNotice(paths: string[]): string {
  if (paths.length === 0) return '';
  return notice(
    `It matches in ${plural(paths.length, 'file')} that git treats as binary: ${shortened(listPaths(paths))}.`,
  );
}

/** A regex that finds nothing may be code that was meant as it stands, or in plain grep's syntax. */
async function regexNotice(
  repository: Repository,
  request: GrepRequest,
  budget: number,
): Promise<string> {
  if (request.pattern.includes('\\|')) return notice('\\| matches a bar. For "or", write | alone.');
  if (request.pattern.includes('\\') || !/[([$*+?]/.test(request.pattern)) return '';
  const asText = await grep(repository, { ...request, literal: true, offset: undefined }, budget, {
    explainsNoMatch: false,
  });
  return asText.startsWith(NO_MATCHES)
    ? ''
    : notice('The pattern was read as a regex. With literal: true it has matches.');
}

/** In the working tree, git passes over the files that it has been told not to look at. */
async function skippedNotice(repository: Repository, pathspecs: string[]): Promise<string> {
  let count = 0;
  const take = (record: string): boolean => {
    if (record.startsWith('S')) count++;
    return true;
  };
  await repository.stream(['ls-files', '-t', '-z', '--', ...pathspecs], take, RAW_NAMES);
  if (count === 0) return '';
  return notice(
    `Not searched: ${plural(count, 'file')} outside the sparse checkout, or marked skip-worktree. revision: "HEAD" searches all as committed.`,
  );
}
