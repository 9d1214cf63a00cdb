import { readdirSync } from 'node:fs';
import { snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { SVG, sample, sizeOfPng } from './samples.ts';
import { start } from './start.ts';

test('a glob of pictures is one step, keeps its subfolders, and names what failed', async () => {
  const files = { 'in/a.svg': SVG, 'in/more/B.SVG': SVG, 'in/bad.svg': 'no picture' };
  const { call, read, root } = await start(files);
  const before = snapshotOf(root);
  const request = { source: 'in/**/*.svg', destination: 'out/', format: 'png', width: 100 };
  const { text } = await call('convert_file', request);
  expect(text).toMatch(/^Converted 2 of 3 files\..*Not converted:\n.*bad\.svg/s);
  expect(sizeOfPng(read('out/more/B.png', null))).toEqual([100, 50]);
  const after = snapshotOf(root);

  expect(await call('convert_file', request)).toFailWith('already exists');
  await call('undo');
  expect(snapshotOf(root)).toEqual(before);
  expect(readdirSync(root)).toEqual(['in']);
  await call('undo', { redo: true });
  expect(snapshotOf(root)).toEqual(after);
});

test('a document is saved as Markdown, and a sheet as CSV with exact values', async () => {
  const { call, read } = await start({
    'lease.docx': sample('lease.docx'),
    'costs.xlsx': sample('costs.xlsx'),
  });
  await call('convert_file', { source: 'lease.docx', format: 'md' });
  expect(read('lease.md')).toContain('# Notice\n\nThree months.\n');
  const { text } = await call('convert_file', { source: 'costs.xlsx', destination: 'c.csv' });
  expect(text).toContain('"Costs" was saved. The workbook has "Costs", "Notes"');
  expect(read('c.csv')).toBe(
    `Item,Price,Day\r\n"Rope, long",3.14159,2024-01-31\r\n,,\r\n'@home,,\r\n`,
  );
  const mismatch = { source: 'lease.docx', destination: 'x.csv', format: 'md' };
  expect(await call('convert_file', mismatch)).toFailWith('does not go with');
  const unknown = { source: 'lease.docx', format: 'pdf' };
  expect(await call('convert_file', unknown)).toFailWith('cannot be saved as "pdf"');
});
