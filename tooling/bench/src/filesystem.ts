import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { toolListSize } from '@toolyard/manifest';
import type { RawSession } from '@toolyard/probe';
import { rgPath } from '@vscode/ripgrep';
import { makeLargeFile, makeProject, sourceText } from './corpus.ts';
import { call, memoryOf, open, race, timeStart } from './measure.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';

const rg = (...args: string[]): Promise<unknown> =>
  promisify(execFile)(rgPath, args, { maxBuffer: 2 ** 30 });

export async function benchFilesystem(work: string): Promise<void> {
  const root = join(work, 'files');
  const project = join(root, 'project');
  const smallProject = join(root, 'small');
  makeProject(project, 15_000);
  makeProject(smallProject, 300);
  const launches = {
    ours: node(ourScript('filesystem'), [root], { TOOLYARD_STATE_DIR: join(work, 'state') }),
    peer: node(peerScript('@modelcontextprotocol/server-filesystem', 'dist/index.js'), [root]),
    limit: node(join(import.meta.dirname, 'echo-server.cjs'), []),
  };
  heading('Filesystem, beside @modelcontextprotocol/server-filesystem');
  const starts = await race(30, {
    ours: () => timeStart(launches.ours),
    peer: () => timeStart(launches.peer),
    limit: () => timeStart(launches.limit),
  });
  reportTimes('Start', starts, { faster: 2.5 });

  const ours = await open(launches.ours);
  const peer = await open(launches.peer);
  const limit = await open(launches.limit);
  const both = (name: string, args: (round: number, who: string) => object) => ({
    ours: (round: number) => call(ours, name, args(round, 'ours')),
    peer: (round: number) => call(peer, name, args(round, 'peer')),
  });

  const small = { path: join(root, 'small.ts') };
  writeFileSync(small.path, sourceText(7, 80));
  const reads = { ...both('read_text_file', () => small), limit: () => call(limit, 'read', small) };
  reportTimes('Read 3.6 KB', await race(4000, reads), { faster: 2 });

  const glob = both('search_files', () => ({ path: project, pattern: '**/*.md' }));
  assert.deepEqual(
    (await glob.ours(0)).split('\n').sort(),
    (await glob.peer(0)).split('\n').sort(),
  );
  const globs = await race(10, { ...glob, limit: () => rg('--files', '--glob=*.md', project) });
  reportTimes('Glob, 15,000 files', globs, { faster: 20 });

  for (const [name, path] of [
    ['15,000', project],
    ['300', smallProject],
  ] as const) {
    const searches = await race(30, {
      ours: () => call(ours, 'search_content', { path, pattern: 'NEED[A-Z]+' }),
      limit: () => rg('--line-number', 'NEED[A-Z]+', path),
    });
    reportTimes(`Content search, ${name} files`, searches, { within: 1.5 });
  }

  await searchDocuments(ours, join(root, 'documents'));

  reportTimes(
    'Tree, 300 files',
    await race(
      100,
      both('directory_tree', () => ({ path: smallProject })),
    ),
  );
  reportTimes(
    'List a folder',
    await race(
      1000,
      both('list_directory', () => ({ path: project })),
    ),
  );
  const fileOf = (who: string): string => join(root, `${who}.ts`);
  const writes = both('write_file', (round, who) => ({
    path: fileOf(who),
    content: sourceText(round, 80),
  }));
  // Whoever has used the server for a while has a full undo history.
  for (let round = 0; round < 10_000; round++) await writes.ours(round);
  reportTimes('Write 3.6 KB', await race(200, writes));
  for (const [name, lines, rounds] of [
    ['3.6 KB', 80, 200],
    ['5 MB', 110_000, 10],
  ] as const) {
    for (const who of ['ours', 'peer'])
      writeFileSync(fileOf(who), `${sourceText(3, lines)}step 0;\n`);
    const edits = both('edit_file', (round, who) => ({
      path: fileOf(who),
      edits: [{ oldText: `step ${round};`, newText: `step ${round + 1};` }],
    }));
    reportTimes(`Edit ${name}`, await race(rounds, edits));
  }

  const listSize = async (session: RawSession): Promise<number> =>
    toolListSize((await session.request('tools/list')).result?.tools as unknown[]);
  const sizes = { ours: await listSize(ours), peer: await listSize(peer) };
  reportAmount('Tool list', 'characters', sizes, 12_983);
  await Promise.all([ours, peer, limit].map((session) => session.close()));

  await pageThroughLargeFile(await open(launches.ours), join(root, 'large.log'));
}

/** RTF is easy to make, and once a document's text is kept, its format no longer counts. */
async function searchDocuments(session: RawSession, path: string): Promise<void> {
  mkdirSync(path);
  for (let index = 0; index < 500; index++) {
    const text =
      sourceText(index, 600).replace(/[{}\\]/g, '') + (index % 100 ? '' : 'quartermaster');
    writeFileSync(join(path, `${index}.rtf`), `{\\rtf1 ${text.replaceAll('\n', '\\par\n')}}`);
  }
  const search = (): Promise<string> =>
    call(session, 'search_content', { path, pattern: 'quarterm' });
  const start = performance.now();
  assert.equal((await search()).match(/quartermaster/g)?.length, 5);
  reportTimes('Search 500 documents, the first time', { ours: performance.now() - start });
  reportTimes('Search them again', await race(20, { ours: search }));
}

async function pageThroughLargeFile(session: RawSession, path: string): Promise<void> {
  makeLargeFile(path, 1024 ** 3);
  const start = performance.now();
  let received = 0;
  let pages = 0;
  for (let offset = 1; offset > 0; pages++) {
    const text = await call(session, 'read_text_file', { path, offset });
    const cut = /\n\n\[Output cut.*offset=(\d+)\.\]$/.exec(text.slice(-200));
    received += text.length - (cut?.[0].length ?? 0);
    offset = Number(cut?.[1] ?? 0);
  }
  assert.equal(received, statSync(path).size);
  reportTimes('Mean page, through all of 1 GB', { ours: (performance.now() - start) / pages });
  reportAmount(
    'Peak memory meanwhile',
    'MB',
    { ours: memoryOf(session.process.pid, 'VmHWM') },
    150,
  );
  await session.close();
}
