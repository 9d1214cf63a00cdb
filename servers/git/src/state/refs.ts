import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Layout, Repository } from '../repository/repository.ts';
import { type Change, contentOf, type Values } from './values.ts';

/** The start of a symbolic ref's value. Any other value is an object's id. */
export const SYMBOLIC = 'ref: ';
export const BRANCHES = 'refs/heads/';

const VALUE = /^([0-9a-f]{40,64}|ref: refs\/.+)$/;
const MAX_SYMBOLIC_DEPTH = 5;
const REFLOG_MESSAGE = 'toolyard: undo';

export interface Head {
  /** The full name of the current branch, or null where HEAD is detached. */
  branch: string | null;
  /** Null before the first commit. */
  commit: string | null;
}

/** Refs are read from their files, which saves a process. Only git can read a reftable. */
export function hasReftable({ commonDir }: Layout): boolean {
  return existsSync(join(commonDir, 'reftable'));
}

/** The refs with these full names. A name that ends in `/` stands for all the refs below it. */
export async function readRefs(repository: Repository, names: string[]): Promise<Values> {
  const { layout } = repository;
  const needsGit = hasReftable(layout);
  const values: Values = new Map();
  const listed = names.filter((name) => name.endsWith('/') || (needsGit && name.includes('/')));
  if (listed.length > 0) {
    const format = '--format=%(refname) %(objectname) %(symref)';
    for (const line of await repository.read(['for-each-ref', format, ...listed])) {
      const [name = '', id = '', target] = line.split(' ');
      values.set(name, target ? SYMBOLIC + target : id);
    }
  }
  const single = names.filter((name) => !listed.includes(name));
  const found = await Promise.all(
    single.map((name) => (needsGit ? askGit(repository, name) : readRefFile(layout, name))),
  );
  for (const [position, name] of single.entries()) {
    if (found[position]) values.set(name, found[position]);
  }
  return values;
}

export async function readRef(repository: Repository, name: string): Promise<string | undefined> {
  return (await readRefs(repository, [name])).get(name);
}

export async function readHead(repository: Repository): Promise<Head> {
  let branch: string | null = null;
  let value = await readRef(repository, 'HEAD');
  for (let depth = 0; value?.startsWith(SYMBOLIC) && depth < MAX_SYMBOLIC_DEPTH; depth++) {
    branch = value.slice(SYMBOLIC.length);
    value = await readRef(repository, branch);
  }
  return { branch, commit: value ?? null };
}

async function askGit(repository: Repository, name: string): Promise<string | undefined> {
  const [target] = name === 'HEAD' ? await repository.read(['symbolic-ref', '--quiet', name]) : [];
  return target ? SYMBOLIC + target : repository.idOf(name);
}

function readRefFile({ gitDir, commonDir }: Layout, name: string): string | undefined {
  // No ref has such a name, and it could lead out of the repository.
  if (/\.\.|[\\\0]/.test(name)) return undefined;
  const isShared = name.startsWith('refs/') && !/^refs\/(bisect|rewritten)\//.test(name);
  const loose = contentOf(join(isShared ? commonDir : gitDir, name))?.toString();
  if (loose !== undefined) return VALUE.exec(loose.trim())?.[0];
  const packed = isShared ? contentOf(join(commonDir, 'packed-refs')) : undefined;
  const end = packed?.indexOf(` ${name}\n`) ?? -1;
  return end < 0 ? undefined : packed?.toString('latin1', packed.lastIndexOf('\n', end) + 1, end);
}

/** Gives refs the values that they had before, unless one has moved in the meantime. */
export async function restoreRefs(repository: Repository, changes: Change[]): Promise<void> {
  const update = ['update-ref', '--no-deref', '-m', REFLOG_MESSAGE, '--stdin'];
  // git cannot move HEAD and the branch that it names in one transaction.
  const isApart = ([name, before]: Change): unknown =>
    name === 'HEAD' || before?.startsWith(SYMBOLIC);
  const commands = changes
    .filter((change) => !isApart(change))
    .map(([name, before, now]) => {
      if (now === null) return `create ${name} ${before}\n`;
      const expected = now.startsWith(SYMBOLIC) ? '' : ` ${now}`;
      return before ? `update ${name} ${before}${expected}\n` : `delete ${name}${expected}\n`;
    });
  if (commands.length > 0) await repository.write(update, { input: commands.join('') });
  for (const [name, before, now] of changes.filter(isApart)) {
    // `git status` and `git checkout -` read this form of message in HEAD's reflog.
    const [from, to] = [now, before].map((value) => value?.replace(SYMBOLIC + BRANCHES, ''));
    const isSwitch = name === 'HEAD' && `${now}${before}`.includes(SYMBOLIC);
    const message = isSwitch ? `checkout: moving from ${from} to ${to}` : REFLOG_MESSAGE;
    await repository.write(
      before?.startsWith(SYMBOLIC)
        ? ['symbolic-ref', '-m', message, name, before.slice(SYMBOLIC.length)]
        : ['update-ref', '--no-deref', '-m', message, name, String(before)],
    );
  }
}
