import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject, sourceText } from '../corpus.ts';
import { node, OFFICIAL_FILESYSTEM, ourScript, peerScript } from '../peers.ts';
import type { Stage } from './case.ts';

const ONE_PIXEL_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);

/** At size 1: 300 files, a folder of 40, and a file of 300 lines. */
export function filesystem(root: string, size: number): Stage {
  const at = (name: string): string => join(root, name);
  makeProject(at('tree'), 300 * size);
  makeProject(at('flat'), 1);
  makeProject(at('renamed'), 300 * size);
  for (let index = 0; index < 40 * size; index++) writeFileSync(at(`flat/${index}.txt`), 'a');
  const text = `${sourceText(977, 300 * size)}// the end\n`;
  const fresh = (name: string): string => {
    writeFileSync(at(name), text);
    return at(name);
  };
  const vacant = (name: string): string => {
    rmSync(at(name), { recursive: true, force: true });
    return at(name);
  };
  const path = fresh('read.ts');
  writeFileSync(at('a.png'), Buffer.concat([ONE_PIXEL_PNG, Buffer.alloc(70_000 * size)]));
  writeFileSync(at('a.html'), `<p>${sourceText(977, 300 * size).replaceAll('<', '')}`);
  return {
    launch: node(ourScript('filesystem'), [root, '--state-dir', `${root}-state`]),
    peer: node(peerScript(OFFICIAL_FILESYSTEM, 'dist/index.js'), [root]),
    [Symbol.dispose]: () => {},
    cases: {
      read_text_file: () => ({ path }),
      read_file: () => ({ path, tail: 20 * size }),
      read_multiple_files: () => ({
        paths: Array.from({ length: 4 * size }, (_, index) => at(`flat/${index}.txt`)),
      }),
      read_document: (round) => {
        copyFileSync(at('a.html'), at(`unread${round}.html`));
        return { path: at(`unread${round}.html`) };
      },
      convert_file: () => ({ source: at('a.html'), destination: vacant('a.md') }),
      read_media_file: () => ({ path: at('a.png') }),
      search_content: () => ({ path: at('tree'), pattern: 'NEED[L]E' }),
      search_files: () => ({ path: at('tree'), pattern: '**/*.md' }),
      list_directory: () => ({ path: at('flat') }),
      list_directory_with_sizes: () => ({ path: at('flat') }),
      directory_tree: () => ({ path: at('tree') }),
      get_file_info: () => ({ path }),
      list_allowed_directories: () => ({}),
      edit_file: () => ({
        path: fresh('edit.ts'),
        edits: [{ oldText: '// the end', newText: '// done' }],
      }),
      write_file: (round) => ({ path: fresh('write.ts'), content: text + round }),
      append_file: () => ({ path: fresh('append.ts'), content: 'one more line\n' }),
      create_directory: () => ({ path: vacant('made') }),
      copy_file: () => ({ source: at('flat'), destination: vacant('copy') }),
      move_file: () => ({ source: fresh('from.ts'), destination: vacant('to.ts') }),
      move_files: () => {
        vacant('sorted');
        const sources = Array.from({ length: 20 * size }, (_, index) => fresh(`loose${index}.ts`));
        return { moves: sources.map((source) => ({ source, destination: `${at('sorted')}/` })) };
      },
      replace_in_files: () => {
        for (let index = 0; index < 10 * size; index++) fresh(`renamed/${index}.ts`);
        return { path: at('renamed'), pattern: 'the end', replacement: 'done', wholeWord: true };
      },
      delete_path: () => ({ path: fresh('delete.ts') }),
      list_changes: () => ({}),
      undo: async (_, call) => {
        await call('write_file', { path: fresh('undo.ts'), content: '' });
        return {};
      },
    },
  };
}
