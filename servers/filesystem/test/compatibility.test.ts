import { createRequire } from 'node:module';
import { connectForTest, snapshotOf, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { PNG } from './samples.ts';
import { launchOf } from './start.ts';

const OFFICIAL = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-filesystem/dist/index.js',
);

const FILES = {
  'notes.txt': 'one\ntwo\nthree\nfour',
  'long.txt': Array.from({ length: 60 }, (_, n) => `line ${n}\n`).join(''),
  'empty.txt': '',
  'fenced.md': 'a\n```js\ncode\n```\n',
  'src/app.py': 'def f():\n    if x:\n        return 1\n',
  'src/lib/Ünï.ts': 'export const π = 3;\n',
  'src/lib/big.ts': 'x'.repeat(3000),
  'media/dot.png': PNG,
  'media/beep.wav': Buffer.from('RIFF\0\0\0\0WAVE'),
  'media/song.flac': Buffer.from('fLaC\0'),
  'media/data.bin': Buffer.of(0, 1, 2),
  'hollow/': '',
};

const callsIn = (root) => [
  ['list_allowed_directories', {}],
  ['read_text_file', { path: `${root}/notes.txt` }],
  ['read_text_file', { path: 'long.txt' }],
  ['read_text_file', { path: 'empty.txt' }],
  ['read_text_file', { path: 'long.txt', head: 3 }],
  ['read_text_file', { path: 'notes.txt', head: 99 }],
  ['read_text_file', { path: 'notes.txt', tail: 2 }],
  ['read_file', { path: 'src/lib/Ünï.ts' }],
  ['read_multiple_files', { paths: ['long.txt', `${root}/src/app.py`, 'empty.txt'] }],
  ...['dot.png', 'beep.wav', 'song.flac', 'data.bin'].map((name) => [
    'read_media_file',
    { path: `media/${name}` },
  ]),
  ['list_directory', { path: root }],
  ['list_directory', { path: 'hollow' }],
  ['list_directory_with_sizes', { path: 'hollow' }],
  ['list_directory_with_sizes', { path: 'src/lib', sortBy: 'size' }],
  ['directory_tree', { path: root }],
  ['directory_tree', { path: root, excludePatterns: ['lib', '**/*.txt'] }],
  ['search_files', { path: root, pattern: '**/*.ts' }],
  ['search_files', { path: root, pattern: 'src/*' }],
  ['search_files', { path: root, pattern: '**/*.{py,ts}', excludePatterns: ['**/big.*'] }],
  ['search_files', { path: root, pattern: '*.none' }],
  ['get_file_info', { path: 'notes.txt' }],
  ['write_file', { path: 'new.txt', content: 'fresh ✓\n' }],
  ['write_file', { path: 'new.txt', content: 'second' }],
  ['edit_file', { path: 'notes.txt', edits: [{ oldText: 'four', newText: '4' }], dryRun: true }],
  [
    'edit_file',
    {
      path: 'long.txt',
      edits: [
        { oldText: 'line 20\n', newText: '' },
        { oldText: 'line 45', newText: 'a\nb' },
      ],
    },
  ],
  ['edit_file', { path: 'fenced.md', edits: [{ oldText: 'code', newText: 'more' }] }],
  ['edit_file', { path: 'src/app.py', edits: [{ oldText: '\treturn 1', newText: '\treturn 2' }] }],
  ['create_directory', { path: 'made' }],
  ['create_directory', { path: 'made' }],
  ['move_file', { source: 'new.txt', destination: 'made/moved.txt' }],
  ['move_file', { source: 'src/lib', destination: 'lib' }],
  ['move_file', { source: 'notes.txt', destination: 'long.txt' }],
  ['read_text_file', { path: 'missing.txt' }],
  ['read_text_file', { path: '../outside.txt' }],
  ['read_text_file', { path: 'long.txt', head: 1, tail: 1 }],
  ['write_file', { path: 'no/such/folder.txt', content: '' }],
];

async function transcript(launch) {
  const root = temporaryFolder(FILES);
  const client = await connectForTest(launch(root));
  const results = [];
  for (const [name, args] of callsIn(root)) {
    const { content, text, isError } = await client.call(name, args);
    const result = isError ? 'error' : name === 'directory_tree' ? JSON.parse(text) : content;
    const line = JSON.stringify({ name, args, result }).replaceAll(
      JSON.stringify(root).slice(1, -1),
      'ROOT',
    );
    // The two folders were made at different moments.
    results.push(JSON.parse(line.replace(/\d\d:\d\d:\d\d/g, 'TIME')));
  }
  return { results, files: snapshotOf(root), tools: (await client.sdk.listTools()).tools };
}

test("ordinary calls give the official server's results, and leave the same files", async () => {
  const ours = await transcript((root) => launchOf([root]));
  const official = await transcript((root) => ({
    command: process.execPath,
    args: [OFFICIAL, root],
  }));
  expect(ours.results).toEqual(official.results);
  expect(ours.files).toEqual(official.files);

  expect(official.tools).toHaveLength(14);
  for (const { name, inputSchema } of official.tools) {
    const own = ours.tools.find((tool) => tool.name === name).inputSchema;
    expect(Object.keys(own.properties)).toEqual(
      expect.arrayContaining(Object.keys(inputSchema.properties)),
    );
    expect(own.required ?? []).toEqual(inputSchema.required ?? []);
    expect(ours.results.some((call) => call.name === name && call.result !== 'error')).toBe(true);
  }
});
