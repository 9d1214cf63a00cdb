import { expect, test } from 'vitest';
import { start } from './start.ts';

const folder = (name, more) => ({ name, type: 'directory', ...more });
const file = (name) => ({ name, type: 'file' });

test('names .git and ignored folders without entering them, and takes a depth', async () => {
  const { call } = await start({
    '.git/HEAD': '',
    '.gitignore': 'node_modules\n*.log',
    'a.log': '',
    'node_modules/x/i.js': '',
    'src/lib/a.ts': '',
  });
  const { content } = await call('directory_tree', { path: '.', depth: 2 });
  expect(JSON.parse(content[0].text)).toEqual([
    folder('.git', { skipped: 'ignored' }),
    file('.gitignore'),
    folder('node_modules', { skipped: 'ignored' }),
    folder('src', { children: [folder('lib', { skipped: 'depth' })] }),
  ]);
  expect(content[1].text).toContain('includeIgnored=true');
  expect(await call('directory_tree', { path: '.', includeIgnored: true })).toSucceed(
    /HEAD.*a\.log.*i\.js/,
  );
});

test('stays JSON within the budget, and a huge folder hides no other', async () => {
  const many = Array.from({ length: 300 }, (_, n) => [`huge/file-${n}`, '']);
  const { call } = await start(
    { ...Object.fromEntries(many), 'small/a': '' },
    { args: ['--max-output', '2000'] },
  );
  const top = await call('directory_tree', { path: '.' });
  expect(JSON.parse(top.content[0].text)).toEqual([
    folder('huge', { skipped: 'limit' }),
    folder('small', { children: [file('a')] }),
  ]);
  const huge = await call('directory_tree', { path: 'huge' });
  expect(JSON.parse(huge.content[0].text).length).toBeGreaterThan(30);
  for (const { text } of [top, huge]) {
    expect(text).toContain('[Output cut');
    expect(text.length).toBeLessThanOrEqual(2000);
  }
});
