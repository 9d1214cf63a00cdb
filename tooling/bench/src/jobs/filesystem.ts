import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { assertHas, captures, type Desk, type Job, OFFICIAL, type Script } from './job.ts';
import { copying, filesIn, MANUAL, pathsWith, RXJS, textOf } from './material.ts';
import { wordFile } from './office.ts';
import { partsWith, readAll } from './official.ts';

const RETRY = 'src/internal/operators/retry.ts';
const EDIT = { oldText: 'resetOnSuccess = false', newText: 'resetOnSuccess = true' };

const editing =
  (server: 'filesystem' | 'official'): Script =>
  async ({ call }) => {
    assertHas(await call(server, 'read_text_file', { path: RETRY }), [EDIT.oldText]);
    return call(server, 'edit_file', { path: RETRY, edits: [EDIT] });
  };

/** "Read src/internal/operators/retry.ts, and make it reset on success by default." */
const edit: Job = {
  name: 'Read and edit one file',
  prepare: copying(RXJS),
  ours: editing('filesystem'),
  peers: { [OFFICIAL]: editing('official') },
  check: (_, root) =>
    assert.equal(textOf(root, RETRY), textOf(RXJS, RETRY).replace(EDIT.oldText, EDIT.newText)),
};

/** "No, take that back." */
const takeBack: Job = {
  name: 'Take back that edit',
  prepare: copying(RXJS),
  async ours(desk) {
    await editing('filesystem')(desk);
    desk.countFromHere();
    return desk.call('filesystem', 'undo', {});
  },
  peers: {
    async [OFFICIAL](desk) {
      await editing('official')(desk);
      desk.countFromHere();
      const edits = [{ oldText: EDIT.newText, newText: EDIT.oldText }];
      return desk.call('official', 'edit_file', { path: RETRY, edits });
    },
  },
  check: (_, root) => assert.equal(textOf(root, RETRY), textOf(RXJS, RETRY)),
};

const RENAME = { oldText: 'popScheduler', newText: 'takeScheduler' };
const OLD_NAME = /\bpopScheduler\b/;

/** Each of the official server's edits replaces the first match, so it needs no text around it. */
async function renameIn({ call }: Desk, counts: [path: string, count: number][]): Promise<string> {
  for (const [path, count] of counts)
    await call('official', 'edit_file', { path, edits: Array(count).fill(RENAME) });
  return '';
}

/** "Rename popScheduler to takeScheduler in this TypeScript project." */
const rename: Job = {
  name: 'Rename a function',
  prepare: copying(RXJS),
  ours: ({ call }) =>
    call('filesystem', 'replace_in_files', {
      pattern: RENAME.oldText,
      replacement: RENAME.newText,
      wholeWord: true,
    }),
  peers: {
    async 'official with mcp-ripgrep'(desk) {
      const reply = await desk.call('mcp-ripgrep', 'count-matches', {
        pattern: OLD_NAME.source,
        path: '.',
        countLines: false,
      });
      const counts = reply.matchAll(/^\.\/(.+):(\d+)$/gm);
      return renameIn(
        desk,
        Array.from(counts, ([, path = '', count]) => [path, Number(count)]),
      );
    },
    async [OFFICIAL](desk) {
      const parts = partsWith(await readAll(desk, '**/*.ts'), OLD_NAME);
      return renameIn(
        desk,
        parts.map((part) => [part.slice(0, part.indexOf(':')), part.split(OLD_NAME).length - 1]),
      );
    },
  },
  check(_, root) {
    const renamed = [...filesIn(RXJS)].map(([path, text]) => [
      path,
      text.split(OLD_NAME).join(RENAME.newText),
    ]);
    assert.deepEqual([...filesIn(root)], renamed);
  },
};

/** "Which of these Markdown pages mention ignore-scripts?" */
const search: Job = {
  name: 'Find the pages that mention a setting',
  prepare: copying(MANUAL),
  ours: ({ call }) =>
    call('filesystem', 'search_content', { pattern: 'ignore-scripts', countOnly: true }),
  peers: {
    'mcp-ripgrep': ({ call }) =>
      call('mcp-ripgrep', 'advanced-search', {
        pattern: 'ignore-scripts',
        path: '.',
        showFilenamesOnly: true,
      }),
    [OFFICIAL]: async (desk) => partsWith(await readAll(desk, '**/*.md'), /ignore-scripts/).join(),
  },
  check: (answer) => assertHas(answer, pathsWith(MANUAL, /ignore-scripts/)),
};

const FOLDERS: Record<string, string> = {
  '.pdf': 'Documents',
  '.jpg': 'Pictures',
  '.xlsx': 'Sheets',
  '.zip': 'Archives',
  '.dmg': 'Installers',
};
const DOWNLOADS = Array.from({ length: 8 }, (_, at) => [
  `Invoice 2025-0${at + 1}.pdf`,
  `IMG_${4021 + at * 7}.jpg`,
  `budget v${at + 1}.xlsx`,
  `export (${at + 1}).zip`,
  `Editor-1.${90 + at}.dmg`,
]).flat();
const folderFor = (name: string): string => FOLDERS[extname(name)] as string;

async function listed({ call }: Desk, server: 'filesystem' | 'official'): Promise<string[]> {
  return captures(await call(server, 'list_directory', { path: '.' }), /^\[FILE\] (.+)$/gm);
}

/** "Sort this folder into subfolders by kind of file." */
const tidy: Job = {
  name: 'Tidy a folder of 40 files',
  prepare(root) {
    for (const name of DOWNLOADS) writeFileSync(join(root, name), name);
  },
  async ours(desk) {
    const names = await listed(desk, 'filesystem');
    const endings = [...new Set(names.map((name) => extname(name)))];
    const moves = endings.map((ending) => ({
      source: `*${ending}`,
      destination: `${FOLDERS[ending]}/`,
    }));
    return desk.call('filesystem', 'move_files', { moves });
  },
  peers: {
    async [OFFICIAL](desk) {
      const names = await listed(desk, 'official');
      for (const path of new Set(names.map(folderFor)))
        await desk.call('official', 'create_directory', { path });
      for (const source of names)
        await desk.call('official', 'move_file', {
          source,
          destination: `${folderFor(source)}/${source}`,
        });
      return '';
    },
  },
  check: (_, root) =>
    assert.deepEqual(
      filesIn(root),
      new Map(DOWNLOADS.map((name) => [`${folderFor(name)}/${name}`, name])),
    ),
};

const CONTRACTS = Array.from({ length: 30 }, (_, at) => ({
  file: `Supplier ${at + 1} agreement.docx`,
  notice: at % 6 === 2 ? `${30 + at * 5} days` : undefined,
}));

/** "Which of these contracts renew by themselves, and how much notice does each need?" */
const clause: Job = {
  name: 'Find a clause in 30 Word contracts',
  prepare(root) {
    const terms = Array.from(
      { length: 80 },
      (_, at) =>
        `${at + 1}. The Supplier shall perform the services of Schedule ${at + 1} with reasonable care, and give the Customer written notice of any delay within ${at + 2} working days.`,
    );
    for (const { file, notice } of CONTRACTS) {
      const term = notice
        ? `This Agreement renews automatically for one year, unless either party gives notice ${notice} before its end.`
        : 'This Agreement ends after two years.';
      writeFileSync(join(root, file), wordFile(terms.toSpliced(50, 0, term)));
    }
  },
  ours: ({ call }) => call('filesystem', 'search_content', { pattern: 'renew', ignoreCase: true }),
  peers: 'None of these peers reads Word files',
  check(answer) {
    for (const { file, notice } of CONTRACTS)
      if (notice) assert.match(answer, new RegExp(`${file}\n.* ${notice}`));
      else assert(!answer.includes(file));
  },
};

export const FILE_JOBS: Job[] = [edit, takeBack, rename, search, tidy, clause];
