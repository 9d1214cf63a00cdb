import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { race } from './measure.ts';
import { CLI, ourScript, peerScript, TOP } from './peers.ts';
import { heading, reportTimes } from './report.ts';

const FILES = {
  cursor: '.cursor/mcp.json',
  codex: '.codex/config.toml',
  goose: '.config/goose/config.yaml',
};

function configOf(client: string, servers: number): string {
  const names = Array.from({ length: servers }, (_, index) => `server-${index}`);
  if (client === 'codex')
    return names
      .map((name) => `[mcp_servers.${name}]\ncommand = "npx"\nargs = ["${name}"]\n`)
      .join('\n');
  if (client === 'goose')
    return `extensions:\n${names.map((name) => `  ${name}:\n    cmd: npx\n    args: [${name}]\n`).join('')}`;
  return JSON.stringify(
    {
      mcpServers: Object.fromEntries(names.map((name) => [name, { command: 'npx', args: [name] }])),
    },
    null,
    2,
  );
}

export async function benchCli(home: string): Promise<void> {
  const run = (...args: string[]): void => {
    execFileSync(process.execPath, args, {
      cwd: home,
      env: { HOME: home, PATH: process.env.PATH },
      stdio: 'pipe',
    });
  };
  /** Times a command, after putting things as they were. */
  const after =
    (reset: () => void, ...args: string[]) =>
    (): number => {
      reset();
      const start = performance.now();
      run(...args);
      return performance.now() - start;
    };
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  };
  const peer = peerScript('add-mcp', 'dist/index.js');
  const limit = (): void => run('-e', '');

  heading('The CLI, from start to exit, beside add-mcp and bare Node');
  reportTimes(
    '--help',
    await race(30, { ours: () => run(CLI, '--help'), peer: () => run(peer, '--help'), limit }),
    { faster: 2 },
  );
  const untilOutput =
    (...args: string[]) =>
    async (): Promise<number> => {
      write(FILES.cursor, configOf('cursor', 10));
      const start = performance.now();
      const child = spawn(process.execPath, args, {
        cwd: home,
        env: { HOME: home, PATH: process.env.PATH },
      });
      const closed = once(child, 'close');
      await once(child.stdout, 'data');
      const elapsed = performance.now() - start;
      child.stdout.resume();
      await closed;
      return elapsed;
    };
  reportTimes(
    'add, only until its first output',
    await race(30, {
      ours: untilOutput(CLI, 'add', 'git', '--client', 'cursor', '--yes'),
      peer: untilOutput(peer, '@toolyard/server-git', '--global', '--agent', 'cursor', '--yes'),
      limit,
    }),
    { faster: 2 },
  );
  for (const servers of [10, 100]) {
    for (const [client, path] of Object.entries(FILES)) {
      const reset = (): void => write(path, configOf(client, servers));
      const times = await race(30, {
        ours: after(reset, CLI, 'add', 'git', '--client', client, '--yes'),
        peer: after(reset, peer, '@toolyard/server-git', '--global', '--agent', client, '--yes'),
        limit,
      });
      reportTimes(`add, to ${servers} servers in ${client}`, times, { faster: 2 });
    }
    const reset = (): void => write(FILES.cursor, configOf('cursor', servers));
    reportTimes(
      `list, ${servers} in each of three clients`,
      await race(10, {
        ours: () => run(CLI, 'list'),
        peer: () => run(peer, 'list', '--global'),
        limit,
      }),
    );
    reportTimes(
      `remove, of ${servers}`,
      await race(10, {
        ours: after(reset, CLI, 'remove', 'server-7', '--client', 'cursor', '--yes'),
        peer: after(reset, peer, 'remove', 'server-7', '--global', '--agent', 'cursor', '--yes'),
        limit,
      }),
    );
  }

  const configure = (servers: number) => (): void => {
    const entries = Array.from({ length: servers }, (_, index) => [
      `files-${index}`,
      { command: process.execPath, args: [ourScript('filesystem'), '.', `--timeout=${index + 9}`] },
    ]);
    write('.claude.json', JSON.stringify({ mcpServers: Object.fromEntries(entries) }));
  };
  const clear = (): void => rmSync(join(home, 'made'), { recursive: true, force: true });
  cpSync(join(TOP, 'servers/git/server.json'), join(home, 'server.json'));
  const others: [string, () => void, string][] = [
    ['doctor, 2 servers', configure(2), 'doctor --client claude-code'],
    ['doctor, 20 servers', configure(20), 'doctor --client claude-code'],
    ['call', configure(1), 'call files-0 list_allowed_directories --client claude-code'],
    ['search', clear, 'search postgres'],
    ['info', clear, 'info git'],
    ['index', clear, 'index --out made/catalog.db'],
    ['check', clear, 'check server.json'],
    ['draft', clear, `draft ${join(TOP, 'servers/git')} --out made/server.json`],
    ['new', clear, 'new made'],
  ];
  for (const [name, reset, line] of others)
    reportTimes(name, await race(5, { ours: after(reset, CLI, ...line.split(' ')), limit }));
}
