import { type ChildProcess, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ourHttp, smallRead } from './http.ts';
import { type Caller, freePort, load, openCaller, startListener, stop } from './http-load.ts';
import { heading, reportAmount } from './report.ts';

const CALLS = 20_000;

/** Runs the documented nginx configuration, and ends one of its two replicas under load. */
export async function benchReplicas(work: string): Promise<void> {
  if (spawnSync('nginx', ['-v']).error) {
    console.log('\nThe replicas suite needs nginx on PATH (on Debian: apt-get install nginx).');
    return;
  }
  heading('Two read-only replicas behind nginx');
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    reportAmount(
      `${CALLS} calls, one replica gets ${signal}`,
      'lost',
      { ours: await lostCalls(work, signal) },
      0,
    );
  }
}

async function lostCalls(work: string, signal: NodeJS.Signals): Promise<number> {
  const read = smallRead(work);
  const children: ChildProcess[] = [];
  let config = readFileSync(join(import.meta.dirname, '../../../docs/nginx.conf'), 'utf8');
  const portFor = async (documented: number): Promise<number> => {
    const port = await freePort();
    config = config.replace(`:${documented};`, `:${port};`);
    return port;
  };
  try {
    for (const documented of [8081, 8082]) {
      const port = await portFor(documented);
      children.push(await startListener(ourHttp(work, port, '--read-only', '--stateless'), port));
    }
    const front = await portFor(8080);
    writeFileSync(join(work, 'nginx.conf'), config.replace('http {', 'http { access_log off;'));
    const args = [
      '-p',
      work,
      '-c',
      'nginx.conf',
      '-e',
      'stderr',
      '-g',
      'daemon off; pid nginx.pid;',
    ];
    children.push(await startListener({ command: 'nginx', args }, front));

    let made = 0;
    const opening = Array.from({ length: 32 }, async (_, n): Promise<Caller> => {
      const call = await openCaller(front, n % 2 ? '2025-11-25' : '2026-07-28', read);
      return () => {
        if (++made === CALLS / 2) children[0]?.kill(signal);
        return call();
      };
    });
    return (await load(await Promise.all(opening), CALLS)).failures.length;
  } finally {
    await Promise.all(children.map(stop));
  }
}
