import type { IgnoreRules } from '@toolyard/host';
import { hasEscapes } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import { namingDocuments } from './document-names.ts';
import { escapeRegex, inEitherForm } from './forgiving-pattern.ts';
import { ripgrepGlobs, splitGlobs } from './globs.ts';

export interface Start {
  path: ConfinedPath;
  isFolder: boolean;
}

export interface Query {
  pattern: string;
  literal?: boolean | undefined;
  ignoreCase?: boolean | undefined;
  globs?: string[] | undefined;
  context?: number | undefined;
  countOnly?: boolean | undefined;
  includeIgnored?: boolean | undefined;
  encoding?: string | undefined;
  offset?: number | undefined;
}

/** ripgrep hands over no more of a line than this, whatever the file holds. */
const MAX_COLUMNS = 4 * 1024 * 1024;

/** Each value is joined to its flag by "=", so none can be taken for an option. */
export function patternArguments(query: Query): string[] {
  const args = ['--no-config', '--crlf', '--null', '--with-filename'];
  if (query.countOnly) args.push('--count');
  else {
    args.push('--no-heading', '--line-number', '--column', '--no-context-separator');
    args.push(
      `--context=${query.context ?? 0}`,
      `--max-columns=${MAX_COLUMNS}`,
      '--max-columns-preview',
    );
  }
  if (query.literal) args.push('--fixed-strings');
  if (query.ignoreCase) args.push('--ignore-case');
  if (query.encoding) args.push(`--encoding=${query.encoding}`);
  return [...args, `--regexp=${query.pattern}`];
}

/** Also says which files to search. */
export function ripgrepArguments(
  query: Query,
  start: Start,
  rules: IgnoreRules | undefined,
): string[] {
  const regex = query.literal ? escapeRegex(query.pattern) : query.pattern;
  const pattern = inEitherForm(regex);
  const widened = pattern === regex ? query : { ...query, pattern, literal: false };
  const args = [...patternArguments(widened), '--hidden', ...namingDocuments()];
  // Left to itself, ripgrep gives up on a file at its first NUL byte, and often says nothing.
  args.push(start.isFolder ? '--binary' : '--text');
  // ripgrep knows such a folder by another path, at which no glob starts.
  if (!hasEscapes(start.path)) args.push(...ripgrepGlobs(splitGlobs(query.globs)));

  // Only what search_files skips: .gitignore files, up to the top of the repository.
  if (!rules) args.push('--no-ignore');
  else {
    args.push('--no-ignore-dot', '--no-ignore-global', '--glob=!.git');
    if (!rules.inRepository) args.push('--no-require-git', '--no-ignore-parent');
  }
  return args;
}
