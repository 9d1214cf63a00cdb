// Loads a script as Claude Desktop's built-in Node is reported to: `desktop-host.ts SCRIPT ARGS`.
// Start it with --no-addons, since on macOS that Node refuses other people's native modules.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';

const [script, ...args] = process.argv.slice(2);
process.argv = ['node', script, ...args];
// Its helper program cannot be started as Node.
process.execPath = '/Claude Helper (Plugin)';
process.type = 'utility';
process.versions.electron = '41.0.0';

// Messages come a line at a time, through a stream that is no pipe.
const input = new Readable({ read() {} });
createInterface({ input: process.stdin })
  .on('line', (line) => input.push(`${line}\n`))
  .on('close', () => process.exit());
Object.defineProperty(process, 'stdin', { value: input });

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (chunk) => {
  write(String(chunk));
  return true;
};

await import(pathToFileURL(script).href);
