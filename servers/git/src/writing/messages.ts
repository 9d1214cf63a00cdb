// git tells its own comments from an author's lines only by their first character, and strips both.
import { join } from 'node:path';
import { onlyIf } from '../git/arguments.ts';
import type { Layout, Repository } from '../repository/repository.ts';
import { operationFile } from '../state/operation.ts';
import { contentOf } from '../state/values.ts';

/** What git appends at a conflict: the list of paths, with or without a scissors line above it. */
const CONFLICT_NOTE = /\n(?:\S+ -{24} >8 -{24}\n.*|(\S+) Conflicts:\n(?:\1\t[^\n]*\n)*)$/s;

/** The message of the merge, pick or revert that has stopped. */
export function preparedMessage({ gitDir }: Layout): Buffer | undefined {
  const message = contentOf(join(gitDir, 'MERGE_MSG'))?.toString('latin1');
  return message ? Buffer.from(message.replace(CONFLICT_NOTE, ''), 'latin1') : undefined;
}

/**
 * Makes the commit that `rebase --continue` would begin with, but with its message untouched.
 * Returns a remark if there is none to make, since git then drops the commit without a word.
 */
export async function commitForRebase(repository: Repository, head: string): Promise<string[]> {
  const file = (name: string): string | undefined =>
    operationFile(repository.layout, `rebase-merge/${name}`);
  const command = file('done')?.split('\n').at(-1) ?? '';
  // A squash has a message that git puts together.
  if (file('message') === undefined || !/^(p|pick|e|edit|r|reword|f|fixup) \w/.test(command))
    return [];
  const amended = file('amend');
  if (amended && amended !== head) return [];
  if ((await repository.attempt(['diff-index', '--cached', '--quiet', 'HEAD', '--'])).succeeded) {
    // A commit that the user has made takes the prepared message away.
    if (amended || !preparedMessage(repository.layout)) return [];
    const dropped = command.replace(/^\w+ (\w{1,10})\w*( #)?/, '$1');
    return [`Left out, as it changes nothing once resolved: ${dropped}`];
  }
  const signing = file('gpg_sign_opt');
  await repository.write([
    ...['commit', '--quiet', '--no-verify', '--cleanup=verbatim', '--allow-empty-message'],
    ...(amended ? ['--amend', '--no-edit', '--allow-empty'] : ['--reuse-message=REBASE_HEAD']),
    ...onlyIf(file('signoff'), '--signoff'),
    ...(signing?.startsWith('-S') ? [signing] : []),
  ]);
  return [];
}
