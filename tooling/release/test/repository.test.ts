import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledBy } from '../src/bundlers.ts';
import { withInstallSection } from '../src/install-sections.ts';
import { project, publicPackages, readJson, sourceFiles, TOP } from '../src/workspace.ts';

const read = (...path) => readFileSync(join(TOP, ...path), 'utf8');
const top = readJson(TOP, 'package.json');

test.each([...publicPackages(), { path: '', manifest: top }])(
  '$path/README.md shows the way to install that works today (pnpm configure)',
  (entry) => {
    const readme = read(entry.path, 'README.md');
    expect(withInstallSection(readme, entry, project())).toBe(readme);
  },
);

test('an install from git has every command, and what each needs', () => {
  const commands = publicPackages().filter(({ manifest }) => manifest.bin);
  const scripts = commands.flatMap(({ path, manifest }) =>
    Object.entries(manifest.bin).map(([name, script]) => [name, `${path}/${script}`]),
  );
  expect(top.bin).toEqual(Object.fromEntries(scripts));
  expect(top.dependencies).toEqual(
    Object.assign({}, ...commands.map(({ manifest }) => manifest.dependencies)),
  );
});

test('a change to a package releases every command that holds its code', () => {
  const held = bundledBy(publicPackages());
  const holdersOf = (name) =>
    [...held.keys()].filter((command) => held.get(command).includes(`${project().scope}/${name}`));
  expect(holdersOf('transport')).toHaveLength(Object.keys(top.bin).length);
  expect(holdersOf('server-git')).toEqual([`${project().scope}/cli`]);
  expect(holdersOf('testing')).toEqual([]);
});

test("the tutorial's code is that of examples/tasks", () => {
  const blocks = [
    ...read('docs/tutorial.md').matchAll(/^`([\w/.-]+\.ts)`.*\n\n```ts\n([\s\S]*?)^```/gm),
  ];
  expect(blocks).toHaveLength(read('docs/tutorial.md').match(/^```ts/gm).length);
  for (const [, path, code] of blocks) expect(code, path).toBe(read('examples/tasks', path));
});

test('every link between pages leads to a file', () => {
  const links = sourceFiles()
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) =>
      [...read(path).matchAll(/\]\((?!https?:|#)([\w./-]+)/g)].map(([, target]) =>
        join(dirname(path), target),
      ),
    );
  expect(links.filter((target) => !existsSync(join(TOP, target)))).toEqual([]);
});
