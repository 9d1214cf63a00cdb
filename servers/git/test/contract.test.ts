import { contractSuite } from '@toolyard/testing';
import { launchOf, makeRepository } from './start.ts';

contractSuite({
  launch: () => {
    const { root, script } = makeRepository({ 'a.txt': 'A' });
    script('.git/hooks/pre-commit', 'sleep 60');
    return launchOf(['-r', root]);
  },
  call: { name: 'git_log' },
  slowCall: { name: 'git_commit', arguments: { amend: true } },
});
