import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertHas, captures, type Job } from './job.ts';
import { filesIn, RXJS } from './material.ts';

const COMMITS = 200;
const FILE = 'src/internal/operators/retry.ts';
/** Every twentieth commit changes the file, each time at another line. This one is asked about. */
const ASKED = 100;
const lineOf = (commit: number): number => 84 + commit / 20;
const authorOf = (commit: number): string =>
  ['Ada Okafor', 'Ben Lindqvist', 'Chen Wei'][commit % 3] as string;
const subjectOf = (commit: number): string => `Note what ticket ${commit} found`;
const reasonOf = (commit: number): string =>
  `Readers of ticket ${commit} took this line for dead code, and it is not.`;

const git = (cwd: string, args: string, input?: string): string =>
  execFileSync('git', args.split(' '), { cwd, input, encoding: 'utf8' }).trim();

/** RxJS, with a made-up history in which each commit changes one line. */
function makeHistory(root: string): void {
  const files = filesIn(RXJS);
  const others = [...files.keys()].filter((path) => path !== FILE && path.endsWith('.ts'));
  const data = (text = ''): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = Array.from({ length: COMMITS + 1 }, (_, at) => {
    const path = at % 20 === 0 ? FILE : (others[at] as string);
    const lines = (files.get(path) as string).split('\n');
    lines[path === FILE ? lineOf(at) - 1 : 0] += ` // See ticket ${at}.`;
    files.set(path, lines.join('\n'));
    const changes = (at === 0 ? [...files.keys()] : [path]).map(
      (one) => `M 644 inline ${one}\n${data(files.get(one))}`,
    );
    const who = `${authorOf(at)} <dev${at % 3}@example.com> ${1_700_000_000 + at * 86_400} +0000`;
    return `commit refs/heads/main\ncommitter ${who}\n${data(`${subjectOf(at)}\n\n${reasonOf(at)}\n`)}${changes.join('')}`;
  });
  git(root, 'init --quiet --initial-branch=main');
  git(root, 'config user.name Dana');
  git(root, 'config user.email dana@example.com');
  git(root, 'fast-import --quiet', stream.join(''));
  git(root, 'reset --quiet --hard');
}

const CHANGES = {
  'src/internal/util/clamp.ts':
    'export function clamp(value: number, low: number, high: number): number {\n  return Math.min(Math.max(value, low), high);\n}\n',
  'src/index.ts': "export { clamp } from './internal/util/clamp';\n",
  'src/internal/util/args.ts':
    '\nexport function popCount(args: any[]): number {\n  return Math.max(0, popNumber(args, 0));\n}\n',
  [FILE]: '\nexport const MAX_RETRY_DELAY = 30_000;\n',
};
const ADDED_LINES = Object.values(CHANGES).join('').split('\n').filter(Boolean);
const message = 'Add clamp, popCount and a longest delay for retries';

/** "Look over my changes, none of which is staged, and commit them." */
const commit: Job = {
  name: 'Review and commit a change',
  prepare(root) {
    makeHistory(root);
    for (const [path, text] of Object.entries(CHANGES)) appendFileSync(join(root, path), text);
  },
  async ours({ call }) {
    const review = await call('git', 'git_add', { files: ['.'], diff: true });
    await call('git', 'git_commit', { message });
    return review;
  },
  peers: {
    async cyanheads({ call, root: path }) {
      const review = await call('cyanheads', 'git_diff', { path, includeUntracked: true });
      await call('cyanheads', 'git_commit', { path, message, filesToStage: ['.'] });
      return review;
    },
  },
  check(review, root) {
    assertHas(review, ADDED_LINES);
    assert.equal(git(root, 'status --porcelain'), '');
    assert.equal(
      git(root, 'show --format=%s --name-only'),
      `${message}\n\n${Object.keys(CHANGES).sort().join('\n')}`,
    );
  },
};

const LINE = lineOf(ASKED);

/** "Who last changed line 89 of src/internal/operators/retry.ts, and why?" */
const why: Job = {
  name: 'Who changed this line, and why',
  prepare: makeHistory,
  ours: ({ call }) =>
    call('git', 'git_line_history', { path: FILE, start_line: LINE, end_line: LINE, max_count: 1 }),
  peers: {
    async cyanheads({ call, root: path }) {
      const blame = await call('cyanheads', 'git_blame', {
        path,
        filePath: FILE,
        startLine: LINE,
        endLine: LINE,
      });
      const [branch] = captures(blame, /\b([0-9a-f]{7})[0-9a-f]*\b/g);
      return call('cyanheads', 'git_log', { path, branch, maxCount: 1 });
    },
  },
  check: (answer) => assertHas(answer, [authorOf(ASKED), reasonOf(ASKED)]),
};

/** "My last commit should be on a new branch, notes, and not on main. Nothing is uncommitted." */
const wrongBranch: Job = {
  name: 'Move a commit to a new branch',
  prepare: makeHistory,
  async ours({ call }) {
    await call('git', 'git_create_branch', { branch_name: 'notes' });
    await call('git', 'git_reset', { revision: 'HEAD~' });
    return call('git', 'git_checkout', { branch_name: 'notes' });
  },
  peers: {
    async cyanheads({ call, root: path }) {
      await call('cyanheads', 'git_branch', { path, mode: 'create', branchName: 'notes' });
      return call('cyanheads', 'git_reset', {
        path,
        mode: 'hard',
        target: 'HEAD~',
        confirmed: true,
      });
    },
  },
  check(_, root) {
    assert.equal(git(root, 'log -1 --format=%s notes'), subjectOf(COMMITS));
    assert.equal(git(root, 'rev-parse main'), git(root, 'rev-parse notes~'));
    assert.equal(git(root, 'status --porcelain'), '');
  },
};

export const GIT_JOBS: Job[] = [commit, why, wrongBranch];
