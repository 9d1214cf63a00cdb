import { forkEarly } from './worker/fork.ts';

// A child would keep a command that only prints from ending.
if (!process.argv.some((word) => ['--help', '-h', '--version'].includes(word))) forkEarly();
void import('./serve.ts');
