import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@toolyard/testing';
import { afterAll, beforeAll } from 'vitest';
import { launchOf, withDatabase } from './start.ts';

/** One server for all the tests of a file, since most take less time than its start. */
export function sharedImporter() {
  let [root, folder, client] = [];
  let serial = 0;
  const use = (work) => withDatabase(join(root, 'test.db'), work);
  beforeAll(async () => {
    root = realpathSync.native(mkdtempSync(join(tmpdir(), 'toolyard-')));
    folder = mkdtempSync(join(root, 'files'));
    const args = ['--db-path', join(root, 'test.db'), '--files', folder];
    client = await connect(launchOf(args, root, join(root, 'state')));
  });
  afterAll(async () => {
    await client.close();
    rmSync(root, { recursive: true, force: true });
  });

  /** Imports some content, into a new table unless `table_name` is given. */
  async function importing(content, { file = 'in.csv', tool = 'import_table', ...args } = {}) {
    const { table_name = `t${serial++}` } = args;
    if (content !== undefined) writeFileSync(join(folder, file), content);
    const outcome = await client.call(tool, { path: file, table_name, ...args });
    const select = (database) => database.prepare(`SELECT * FROM ${table_name}`);
    return {
      outcome,
      rows: () => use((database) => select(database).raw().all()),
      names: () =>
        use((database) =>
          select(database)
            .columns()
            .map(({ name }) => name),
        ),
      exists: () => use((database) => database.pragma(`table_info(${table_name})`).length > 0),
      append: (more, moreArgs) => importing(more, { table_name, append: true, ...moreArgs }),
    };
  }
  return {
    importing,
    use,
    call: (...args) => client.call(...args),
    pathOf: (name) => join(folder, name),
  };
}

/** For `toSucceed`, which takes a string as the whole text. */
export const saying = (part) => (part instanceof RegExp ? part : new RegExp(RegExp.escape(part)));
