import { ToolError } from '@toolyard/kit';
import { accessAdvice } from './access-advice.ts';

const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** A path as git prints it: in quotes and with escapes, if it holds a quote or a control character. */
export function unquotePath(text: string): string {
  if (!text.startsWith('"')) return text;
  return text
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/** Hides what may be a secret in any URL: the user and password, and the query. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/\b([a-z][\w+.-]{0,20}:\/\/)([^\s/]*)@/gi, (whole, scheme, user) =>
      user === 'git' ? whole : `${scheme}***@`,
    )
    .replace(/\b(https?:\/\/[^\s?]*)\?[^\s']+/gi, '$1?***');
}

/** git's complaint, without our own additions to a revision or path, or advice about its command line. */
export function complaintOf(output: string): string {
  const lines = withoutCredentials(output)
    .replaceAll('^{commit}', '')
    .replace(/:\((literal|glob)\)/g, '')
    .split('\n')
    .filter((line) => !/^(hint:|Use '--' to separate|'git <command>|\s+\(use "git)/.test(line));
  return lines
    .join('\n')
    .replace(/^(fatal|error): /, '')
    .trim();
}

/** git's advice is about its command line. This is ours, about the tools. */
const ADVICE: [RegExp, string][] = [
  [/couldn't write '/, 'That usually means that the disk is full.'],
  [
    /\[rejected\].*\((fetch first|non-fast-forward)\)/,
    'The remote has commits that this branch lacks. git_pull first, unless you rebased or amended them: then only the user can force the push.',
  ],
  [
    /^Not possible to fast-forward/m,
    'The branches have diverged. Use git_rebase, or git_merge unless the setting merge.ff is "only".',
  ],
  [/^invalid reference/, 'git_branch lists the branches, and git_create_branch makes one.'],
  [
    /^(no changes added to commit|nothing added to commit)/m,
    'Stage the changes with git_add first.',
  ],
  [
    /does not exist in|no such path|There is no path/,
    'Paths start at the top of the repository. For a deleted file, give an earlier revision. An untracked file has no history, and a submodule is a repo_path of its own.',
  ],
  [/^-e option, /, 'The pattern was read as a regex. For plain text, pass literal: true.'],
];

export function failureOf(complaint: string): ToolError {
  const hint = ADVICE.find(([sign]) => sign.test(complaint))?.[1] ?? accessAdvice(complaint);
  return new ToolError(complaint.replace(/ \(use "git add".*/, ''), { hint });
}
