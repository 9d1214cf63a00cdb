// Runs a command where only loopback can be reached, since tests and benchmarks start other
// people's servers. That needs Linux, root and `ip`; elsewhere the command runs as it is.
import { spawnSync } from 'node:child_process';

const [command = '', ...args] = process.argv.slice(2);
const isolate = ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

const canIsolate = spawnSync('unshare', [...isolate, 'true']).status === 0;
if (!canIsolate)
  console.error('No network namespace is available here, so the network stays open.');

const { status } = canIsolate
  ? spawnSync('unshare', [...isolate, command, ...args], { stdio: 'inherit' })
  : spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });
process.exit(status ?? 1);
