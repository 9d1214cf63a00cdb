import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { publicPackages, readJson, run, TOP } from '../src/workspace.ts';

test.each(publicPackages())(
  '$path is clean by publint, and holds only what it needs',
  async ({ folder, manifest }) => {
    const work = temporaryFolder();
    run(`pnpm pack --silent --out "${join(work, 'package.tgz')}"`, folder);
    run('tar -xzf package.tgz', work);
    const pkgDir = join(work, 'package');
    expect((await publint({ pkgDir, pack: false, strict: true })).messages).toEqual([]);

    const files = globSync('**/*.*', { cwd: pkgDir });
    const needed =
      /^(dist\/.*\.(c?js|d\.ts|json|txt|gz|html)|(package|server|capabilities)\.json|(README|CHANGELOG)\.md)$/;
    expect(files.filter((file) => !needed.test(file) || file.includes('.test.'))).toEqual([]);
    expect(readFileSync(join(pkgDir, 'LICENSE'), 'utf8')).toContain('MIT');
    expect(Object.keys(readJson(pkgDir, 'package.json').scripts ?? {}).join()).not.toMatch(
      /install|prepare/,
    );
    if (manifest.bin)
      expect(readFileSync(join(pkgDir, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(
        /^zod 4.*Permission is hereby granted/ms,
      );
  },
);

test.runIf(spawnSync('actionlint', ['--version']).status === 0)(
  'actionlint finds nothing in the workflows',
  () => {
    expect(spawnSync('actionlint', { cwd: TOP, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      status: 0,
    });
  },
);
