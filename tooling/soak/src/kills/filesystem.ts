import assert from 'node:assert/strict';
import { linkSync, readdirSync, rmSync } from 'node:fs';
import { snapshotOf } from '../models/filesystem-tree.ts';
import type { Site } from '../site.ts';

import { calling, type Job, killRepeatedly, oneOf } from './repeat.ts';

const [OLD, NEW] = ['old\n', 'new!\n'].map((line) => line.repeat(200_000)) as [string, string];

/** The next change is what tidies up after a crash. */
async function tidy(site: Site): Promise<void> {
  await (await site.start('filesystem', [site.work])).succeed('write_file', {
    path: 'last.txt',
    content: '',
  });
}

export async function killWrites(site: Site): Promise<string> {
  const changes = [
    ['write_file', { content: NEW }, NEW],
    ['append_file', { content: NEW }, OLD + NEW],
    [
      'edit_file',
      { edits: [{ oldText: 'old\n'.repeat(150_000), newText: 'x\n', replaceAll: true }] },
      `x\n${'old\n'.repeat(50_000)}`,
    ],
  ] as const;
  let [change] = changes as unknown as (typeof changes)[number][];
  const begin = async (): Promise<Job> => {
    site.write('a.txt', OLD);
    return calling(await site.start('filesystem', [site.work]), change?.[0] ?? '', {
      path: 'a.txt',
      ...change?.[1],
    });
  };
  const outcome = await killRepeatedly(site, begin, () => {
    const state = oneOf(site.read('a.txt'), OLD, change?.[2]);
    change = site.random.pick(changes);
    return state;
  });
  await tidy(site);
  return outcome;
}

/** Kills an undo or a redo of each kind of step. Afterwards both must still be possible. */
export async function killUndo(site: Site): Promise<string> {
  const changes: [tool: string, args: object][] = [
    ['write_file', { path: 'd/a.txt', content: NEW }],
    ['write_file', { path: 'linked.txt', content: NEW }],
    ['write_file', { path: 'new.txt', content: NEW }],
    ['append_file', { path: 'd/a.txt', content: NEW }],
    ['append_file', { path: 'd/a.txt', content: 'more\n' }],
    ['copy_file', { source: 'd', destination: 'e' }],
    ['move_file', { source: 'd', destination: 'e' }],
    ['replace_in_files', { pattern: 'old', replacement: 'new' }],
    [
      'move_files',
      { moves: ['d/a.txt', 'twin.txt'].map((source) => ({ source, destination: 'd/e/' })) },
    ],
    ['delete_path', { path: 'd', recursive: true }],
  ];
  const look = (): string => JSON.stringify(snapshotOf(site.work), withoutScratch);
  let round = { id: '', isRedo: false, mayStopPartway: false, undone: '', done: '' };
  const begin = async (): Promise<Job> => {
    for (const name of readdirSync(site.work)) rmSync(site.path(name), { recursive: true });
    for (const name of ['d/a.txt', 'linked.txt']) site.write(name, OLD);
    linkSync(site.path('linked.txt'), site.path('twin.txt'));
    const server = await site.start('filesystem', [site.work]);
    const [tool, args] = (round.id ? site.random.pick(changes) : changes[0]) as [string, object];
    const undone = look();
    await server.succeed(tool, args);
    const [id = ''] = (await server.succeed('list_changes')).split(' ');
    const mayStopPartway = tool.endsWith('_files') || JSON.stringify(args).includes('linked');
    round = { id, isRedo: site.random.chance(0.4), mayStopPartway, undone, done: look() };
    if (round.isRedo) await server.succeed('undo');
    return calling(server, 'undo', { redo: round.isRedo });
  };
  const outcome = await killRepeatedly(site, begin, async () => {
    const { id, isRedo, mayStopPartway, undone, done } = round;
    const [old, fresh] = isRedo ? [undone, done] : [done, undone];
    const left = look();
    // A write in place or a batch may be cut short, and only the history can mend that.
    const state = mayStopPartway && left !== fresh ? 'old' : oneOf(left, old, fresh);
    const next = await site.start('filesystem', [site.work]);
    const { text } = await next.call('undo', { id, redo: isRedo });
    assert(look() === fresh, `It could not be finished: ${text}`);
    await next.succeed('undo', { id, redo: !isRedo });
    assert(look() === old, 'It could not be taken back.');
    await next.close();
    return state;
  });
  await tidy(site);
  return outcome;
}

function withoutScratch(name: string, value: unknown): unknown {
  return name.includes('.toolyard-') ? undefined : value;
}
