import { contractSuite } from '@toolyard/testing';
import { ENDLESS, launchOf, makeDatabase } from './start.ts';

contractSuite({
  launch: () => launchOf([makeDatabase().path]),
  call: { name: 'read_query', arguments: { query: 'SELECT * FROM pets' } },
  slowCall: { name: 'read_query', arguments: { query: `${ENDLESS} SELECT count(*) FROM n` } },
});
