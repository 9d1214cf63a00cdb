import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Launch } from '@toolyard/probe';
import { sourceText } from './corpus.ts';
import {
  type Caller,
  type Era,
  freePort,
  load,
  openCaller,
  type Read,
  startListener,
  stop,
  TOKEN,
} from './http-load.ts';
import { median, memoryOf } from './measure.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportAmount, reportRates } from './report.ts';

const AT_ONCE = 16;
const ERAS: Era[] = ['2025-11-25', '2026-07-28'];

export function smallRead(folder: string): Read {
  const read = { path: join(folder, 'small.ts'), marker: 'END_OF_FILE' };
  writeFileSync(read.path, sourceText(7, 80) + read.marker);
  return read;
}

/** With a token. The limit on rate stays on, but out of reach. */
export function ourHttp(folder: string, port: number, ...flags: string[]): Launch {
  const args = [folder, '--transport=http', `--port=${port}`, '--rate-limit=100000000', ...flags];
  return node(ourScript('filesystem'), args, { TOOLYARD_TOKEN: TOKEN });
}

export async function benchHttp(work: string): Promise<void> {
  const read = smallRead(work);
  const official = [
    process.execPath,
    peerScript('@modelcontextprotocol/server-filesystem', 'dist/index.js'),
    work,
  ];
  const children: ChildProcess[] = [];
  const start = async (
    launch: (port: number) => Launch,
  ): Promise<{ port: number; pid?: number }> => {
    const port = await freePort();
    const child = await startListener(launch(port), port);
    children.push(child);
    return { port, pid: child.pid };
  };

  heading('HTTP, beside the official filesystem server behind a proxy');
  try {
    const ours = await start((port) => ourHttp(work, port));
    const proxy = await start((port) =>
      node(peerScript('mcp-proxy', 'dist/bin/mcp-proxy.mjs'), [
        '--host=127.0.0.1',
        `--port=${port}`,
        `--apiKey=${TOKEN}`,
        '--no-eventStore',
        '--',
        ...official,
      ]),
    );
    const gateway = await start((port) =>
      node(peerScript('supergateway', 'dist/index.js'), [
        '--stdio',
        official.map((part) => `"${part}"`).join(' '),
        '--outputTransport=streamableHttp',
        '--stateful',
        '--logLevel=none',
        `--port=${port}`,
      ]),
    );
    const rates = await callRates({
      'ours 2025-11-25': await openCaller(ours.port, '2025-11-25', read),
      'ours 2026-07-28': await openCaller(ours.port, '2026-07-28', read),
      'mcp-proxy 2025-11-25': await openCaller(proxy.port, '2025-11-25', read),
      'mcp-proxy 2026-07-28': await openCaller(proxy.port, '2026-07-28', read),
      'supergateway 2025-11-25': await openCaller(gateway.port, '2025-11-25', read),
    });
    const [name, best] = [...rates]
      .filter(([who]) => !who.startsWith('ours'))
      .sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
    for (const era of ERAS)
      reportRates(
        `Read 3.6 KB, ${era}; best peer: ${name}`,
        rates.get(`ours ${era}`) ?? 0,
        best,
        2,
      );

    const crowd = await Promise.all(
      Array.from({ length: 200 }, (_, n) => openCaller(ours.port, ERAS[n % 2] as Era, read)),
    );
    let failed = (await load(crowd, 20_000)).failures.length;
    const before = memoryOf(ours.pid, 'VmRSS');
    failed += (await load(crowd, 100_000)).failures.length;
    reportAmount('200 clients at once, 120,000 calls', 'errors', { ours: failed }, 0);
    reportAmount('Memory before the last 100,000', 'MB', { ours: before });
    reportAmount(
      'Memory after them',
      'MB',
      { ours: memoryOf(ours.pid, 'VmRSS') },
      Math.round(before * 1.1),
    );
  } finally {
    await Promise.all(children.map(stop));
  }
}

/** The median of five turns each, after two to warm up. */
async function callRates(callers: Record<string, Caller>): Promise<Map<string, number>> {
  const rates = new Map<string, number[]>();
  for (let turn = 0; turn < 7; turn++) {
    for (const [name, caller] of Object.entries(callers)) {
      const { perSecond, failures } = await load(Array(AT_ONCE).fill(caller), 3000);
      assert.equal(failures[0], undefined, `${name}: ${failures[0]}`);
      rates.set(name, [...(rates.get(name) ?? []), perSecond]);
    }
  }
  return new Map([...rates].map(([name, turns]) => [name, median(turns.slice(2))]));
}
