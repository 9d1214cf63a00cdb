import { contractSuite, temporaryFolder } from '@toolyard/testing';
import { launchOf } from './start.ts';

contractSuite({
  launch: () => launchOf([temporaryFolder({ 'a.txt': 'hello\n' })]),
  call: { name: 'search_content', arguments: { path: '.', pattern: 'hello' } },
});
