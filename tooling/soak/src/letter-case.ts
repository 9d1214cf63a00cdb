import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, truncateSync } from 'node:fs';
import type { Site } from './site.ts';

const DISK_BYTES = 64 * 1024 * 1024;

/** Mounts an exFAT disk on the site's folder. Like those of macOS and Windows, it ignores case. */
function mountExfat(site: Site): Disposable | undefined {
  const image = site.path('../disk.img');
  site.write('../disk.img', '');
  truncateSync(image, DISK_BYTES);
  if (spawnSync('mkfs.exfat', [image]).status !== 0) return undefined;
  const mount = ['-t', 'exfat-fuse', '-o', 'loop', image, site.work];
  if (spawnSync('mount', mount).status !== 0) return undefined;
  return { [Symbol.dispose]: () => void execFileSync('umount', ['--lazy', site.work]) };
}

async function checkFiles(site: Site): Promise<void> {
  const rules = ['--read-only-dir', site.path('Docs'), '--state-dir', site.path('State')];
  const files = await site.start('filesystem', [site.work, ...rules, '--deny', 'private.txt']);
  await files.succeed('write_file', { path: 'SRC/MAIN.TS', content: 'new\n' });
  await files.succeed('undo', { path: 'src/main.ts' });
  assert.equal(await files.succeed('read_text_file', { path: 'Src/Main.ts' }), 'old\n');

  for (const path of ['DOCS/a.txt', 'docs/new.txt'])
    await files.refuse('write_file', { path, content: '' }, /read-only/);
  await files.refuse('list_directory', { path: 'state/FILESYSTEM' }, /private state/);
  await files.refuse('read_text_file', { path: '.ENV' }, /credentials/);
  await files.refuse('read_text_file', { path: 'PRIVATE.TXT' }, /--deny/);
  await files.refuse('move_file', { source: 'b.txt', destination: 'SRC/main.ts' }, /exists/);

  // FUSE shows a replaced file under a hidden name for as long as it is open.
  const names = (): string[] => readdirSync(site.path('Src')).filter((name) => name[0] !== '.');
  await files.succeed('move_file', { source: 'Src/Main.ts', destination: 'Src/main.ts' });
  assert.deepEqual(names(), ['main.ts']);
  await files.succeed('undo');
  assert.deepEqual(names(), ['Main.ts']);
}

async function checkGit(site: Site): Promise<void> {
  site.git('init', '--quiet', '--initial-branch=main');
  site.git('add', 'Src/Main.ts');
  site.git('commit', '--quiet', '--message', 'First');
  site.git('branch', 'topic');
  site.git('pack-refs', '--all');
  site.write('Src/Main.ts', 'edited\n');

  const git = await site.start('git', [site.work]);
  await git.succeed('git_add', { files: ['src/main.ts', 'B.TXT'] });
  assert.equal(site.git('diff', '--cached', '--name-only'), 'Src/Main.ts\nb.txt\n');
  await git.refuse('git_add', { files: ['.ENV'] }, /credentials/);
  await git.succeed('git_commit', { message: 'Second' });
  for (const [tool, name] of [
    ['git_delete_branch', 'MAIN'],
    ['git_checkout', 'Main'],
    ['git_create_branch', 'Topic'],
  ] as const) {
    await git.refuse(tool, { branch_name: name }, /cannot tell/);
  }
}

export async function caseBlindDisk(site: Site): Promise<string> {
  using disk = mountExfat(site);
  if (!disk) return 'skipped, since it needs root, FUSE, exfat-fuse and exfatprogs';
  for (const name of ['Src/Main.ts', 'Docs/a.txt', 'b.txt', 'private.txt', '.env'])
    site.write(name, 'old\n');
  await checkFiles(site);
  await checkGit(site);
  return 'no other spelling got past a rule, or reached another file or branch';
}
