import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { NODE_VERSIONS, packed } from '../../../tooling/release/src/packed.ts';
import { pdfOf, SVG, sample } from './samples.ts';

const SERVER = join(import.meta.dirname, '..');
const launchOn = packed(SERVER);

test.each(NODE_VERSIONS)(
  'the tarball searches, reads, edits and undoes on Node %s',
  async (version) => {
    const root = temporaryFolder({
      'wide.txt': Buffer.from('\ufeffé', 'utf16le'),
      'a.png': SVG,
      'a.pdf': pdfOf('In a PDF'),
      'a.docx': sample('lease.docx'),
    });
    cpSync(join(SERVER, 'src'), join(root, 'src'), { recursive: true });
    const launch = launchOn(version, 'toolyard-filesystem', [
      root,
      '--state-dir',
      temporaryFolder(),
    ]);
    const { call } = await connectForTest(launch);

    const found = await call('search_content', {
      path: root,
      pattern: 'export class Scope',
      literal: true,
    });
    const [path] = found.text.split('\n');
    const original = readFileSync(path, 'utf8');
    expect(await call('read_text_file', { path })).toSucceed(original);
    expect(
      await call('edit_file', {
        path,
        edits: [{ oldText: 'class Scope', newText: 'class Timer' }],
      }),
    ).toSucceed(/\+export class Timer/);
    expect(await call('copy_file', { source: 'src', destination: 'copy' })).toSucceed();
    expect(await call('delete_path', { path: 'src', recursive: true })).toSucceed();
    for (let step = 0; step < 3; step++) expect(await call('undo')).toSucceed(/^Undid/);
    expect(readFileSync(path, 'utf8')).toBe(original);

    // These load parts of the bundle that start-up does not.
    expect(await call('read_text_file', { path: 'wide.txt' })).toSucceed('é');
    expect(await call('read_document', { path: 'a.pdf' })).toSucceed(/In a PDF/);
    expect(await call('search_content', { pattern: 'whole deposit' })).toSucceed(/a\.docx/);
    expect(await call('convert_file', { source: 'a.png', format: 'webp' })).toSucceed();
    expect((await call('read_media_file', { path: 'a.png' })).content).toContainEqual(
      expect.objectContaining({ mimeType: 'image/png' }),
    );
  },
);
