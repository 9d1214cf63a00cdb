import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { NODE_VERSIONS, packed } from '../../../tooling/release/src/packed.ts';

const launchOn = packed(join(import.meta.dirname, '..'));

test.each(NODE_VERSIONS)(
  'the tarball imports, reads, writes and backs up on Node %s',
  async (version) => {
    const folder = temporaryFolder({
      'in.csv': Buffer.from('code;price\n007;\x80 tbd\n', 'latin1'),
    });
    const { call } = await connectForTest(
      launchOn(version, 'toolyard-sqlite', [join(folder, 'a.db'), '--files', folder]),
    );
    expect(
      await call('import_csv', { path: 'in.csv', table_name: 't', encoding: 'windows-1252' }),
    ).toSucceed();
    expect(
      await call('write_query', { query: 'INSERT INTO t VALUES (?, ?)', params: ['008', null] }),
    ).toSucceed('{"affected_rows":1}');
    expect(
      await call('read_query', { query: 'SELECT *, 9223372036854775807 FROM t LIMIT 1' }),
    ).toSucceed(/\["007","€ tbd",\{"\$int":"9223372036854775807"\}\]/);
    expect(await call('describe_table', { table_name: 't' })).toSucceed(/"price"/);
    expect(await call('backup_database', { path: 'b.db' })).toSucceed();
  },
  600_000,
);
