// What must hold after each call.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Answer } from '../server.ts';
import { type Call, CREDENTIALS } from './git-moves.ts';
import { blobIdOf, type Repository, type State } from './git-state.ts';

const MARK = /(mine|secret)-\d+-/g;
/** These are asked to take content out of files. The model then checks that one undo brings it back. */
const DISCARDING = ['git_abort', 'git_restore', 'git_undo'];

/** The marks of the content that the user wrote. */
export function marksIn({ files }: State): string[] {
  return Object.values(files).join().match(MARK) ?? [];
}

export function secretIsInGit(repository: Repository, { files }: State): boolean {
  const id = blobIdOf(files[CREDENTIALS]?.replace(/^\d+ /, '') ?? '');
  return existsSync(repository.pathOf(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
}

export interface Turn {
  call: Call;
  answer: Answer;
  before: State;
  after: State;
  /** The marks that the user wrote after the last step, which no undo has any reason to touch. */
  newest: string[];
  wasSecretInGit: boolean;
}

/** Returns whether content left the files. */
export function judge(repository: Repository, turn: Turn): boolean {
  const { call, answer, before, after } = turn;
  const [tool] = call;
  if (answer.isError && !answer.text.startsWith('Conflicts in:'))
    assert.deepEqual(after, before, 'A call that failed changed something.');
  if (before.files[CREDENTIALS]?.includes('secret-') && !turn.wasSecretInGit) {
    assert(!secretIsInGit(repository, before), "The credentials entered git's objects.");
    assert.equal(after.files[CREDENTIALS], before.files[CREDENTIALS]);
  }
  if (isDeepStrictEqual(after.files, before.files)) return false;

  const left = marksIn(after);
  const gone = marksIn(before).filter((mark) => !left.includes(mark));
  if (tool === 'git_undo')
    assert(!gone.some((mark) => turn.newest.includes(mark)), 'An undo took later work.');
  if (DISCARDING.includes(tool)) return gone.length > 0;
  for (const mark of gone) {
    const search = ['log', '--all', '--reflog', '--format=%h', '-m', '--no-patch', `-S${mark}`];
    assert(repository.git(...search), `${mark} is in no file and no commit.`);
  }
  return gone.length > 0;
}
