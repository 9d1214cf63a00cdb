import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { RawSession } from '@toolyard/probe';
import { rgPath } from '@vscode/ripgrep';
import { makeLargeFile, makeProject, sourceText } from './corpus.ts';
import {
  afterStart,
  call,
  FIRST_CALLS,
  listSize,
  memoryOf,
  open,
  race,
  type Task,
  timeStart,
} from './measure.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportAmount, reportTimes, TWICE } from './report.ts';

interface Measure {
  tool: string;
  args: (round: number, who: string) => object;
  rounds?: number;
  limit?: Task;
}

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
  const small = { path: join(root, 'small.ts') };
  writeFileSync(small.path, sourceText(7, 80));
  const starts = await race(30, {
    ours: () => timeStart(launches.ours, 'read_text_file', small),
    peer: () => timeStart(launches.peer, 'read_text_file', small),
    limit: () => timeStart(launches.limit, 'read_text_file', small),
  });
  reportTimes('Start, to the first answer', starts, TWICE);

  const servers = { ours: launches.ours, peer: launches.peer };
  /** The same call to both servers, and a task for the limit if there is one. */
  const compare = async (name: string, { tool, args, rounds, limit }: Measure): Promise<void> => {
    const times = await afterStart(servers, ({ ours, peer }) =>
      race(rounds ?? FIRST_CALLS, {
        ours: (round) => call(ours, tool, args(round, 'ours')),
        peer: (round) => call(peer, tool, args(round, 'peer')),
        ...(limit && { limit }),
      }),
    );
    reportTimes(name, times, TWICE);
  };

  await afterStart({ echo: launches.limit }, ({ echo }) =>
    compare('Read 3.6 KB', {
      tool: 'read_text_file',
      args: () => small,
      limit: () => call(echo, 'read', small),
    }),
  );
  await compare('List a folder', { tool: 'list_directory', args: () => ({ path: project }) });
  await compare('Tree, 300 files', {
    tool: 'directory_tree',
    args: () => ({ path: smallProject }),
  });
  const glob = { path: project, pattern: '**/*.md' };
  await compare('Glob, 15,000 files', {
    tool: 'search_files',
    args: () => glob,
    rounds: 10,
    limit: () => rg('--files', '--glob=*.md', project),
  });

  const fileOf = (who: string): string => join(root, `${who}.ts`);
  const written = (round: number, who: string): object => ({
    path: fileOf(who),
    content: sourceText(round, 80),
  });
  await afterStart(servers, async ({ ours, peer }) => {
    const found = async (session: RawSession): Promise<string[]> =>
      (await call(session, 'search_files', glob)).split('\n').sort();
    assert.deepEqual(await found(ours), await found(peer));
    const sizes = { ours: await listSize(ours), peer: await listSize(peer) };
    reportAmount('Tool list', 'characters', sizes, sizes.peer);
    // Whoever has used the server for a while has a full undo history.
    for (let round = 0; round < 10_000; round++)
      await call(ours, 'write_file', written(round, 'ours'));
  });
  await compare('Write 3.6 KB', { tool: 'write_file', args: written });
  for (const [name, lines, rounds] of [
    ['3.6 KB', 80, FIRST_CALLS],
    ['5 MB', 110_000, 10],
  ] as const) {
    for (const who of ['ours', 'peer'])
      writeFileSync(fileOf(who), `${sourceText(3, lines)}step 0;\n`);
    const args = (round: number, who: string): object => ({
      path: fileOf(who),
      edits: [{ oldText: `step ${round};`, newText: `step ${round + 1};` }],
    });
    await compare(`Edit ${name}`, { tool: 'edit_file', args, rounds });
  }

  await afterStart({ ours: launches.ours }, async ({ ours }) => {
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
  });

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
