import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { TOP } from './peers.ts';

/** The built site on a free port, serving one catalog. */
export async function startSite(catalog: string): Promise<{ url: string } & Disposable> {
  const child = spawn(
    process.execPath,
    ['next.ts', 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: join(TOP, 'apps/registry'),
      env: { ...process.env, TOOLYARD_CATALOG: catalog, TOOLYARD_LOCAL: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const url = await new Promise<string>((resolve, reject) => {
    child.on('exit', () => reject(new Error('The site did not start.')));
    child.stdout.on('data', (chunk) => {
      const found = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk))?.[0];
      if (found) resolve(found);
    });
  });
  return { url, [Symbol.dispose]: () => void child.kill() };
}
