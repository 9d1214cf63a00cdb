import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { commandPath } from '../src/index.ts';

test('on Windows a command is found by its ending, and only in absolute folders of Path', () => {
  const folder = mkdtempSync(join(tmpdir(), 'commands-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Node.js ships both, and the one with no ending is for a POSIX shell.
  for (const name of ['npx', 'npx.cmd']) writeFileSync(join(folder, name), '');
  const find = (command, Path) => commandPath(command, { Path }, 'win32');
  expect(find('npx', `.;"${folder}"`)).toBe(join(folder, 'npx.cmd'));
  expect(find('npx.cmd', folder)).toBe(join(folder, 'npx.cmd'));
  expect(find('npx', relative('.', folder).replace(/^\w:/, ''))).toBeUndefined();
  expect(find('.\\own.exe', folder)).toBe('.\\own.exe');
});
