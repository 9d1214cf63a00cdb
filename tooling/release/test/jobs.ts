// One real job for each command, to be done however the command was installed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect } from 'vitest';
import { serveSite, typed } from '../../../servers/fetch/test/start.ts';
import { pdfOf, SVG, sample } from '../../../servers/filesystem/test/samples.ts';

/** `start` takes the server's operands and its variables, and connects to it. */
const JOBS = {
  async filesystem(start) {
    const folder = temporaryFolder({
      'a.txt': 'hello',
      'a.pdf': pdfOf('Notice is three months'),
      'a.docx': sample('lease.docx'),
      'a.svg': SVG,
    });
    const { call } = await start([temporaryFolder(), folder]);
    const search = (pattern) => call('search_content', { path: folder, pattern });
    expect(await search('hello')).toSucceed(/1:hello/);
    expect(await search('three months')).toSucceed(/a\.pdf/);
    expect(await search('whole deposit')).toSucceed(/a\.docx/);
    expect(await call('read_document', { path: join(folder, 'a.pdf') })).toSucceed(/Notice is/);
    expect(
      await call('convert_file', { source: join(folder, 'a.svg'), format: 'png' }),
    ).toSucceed();
    expect(readFileSync(join(folder, 'a.png'), 'latin1')).toMatch(/^.PNG/);
    expect(await call('write_file', { path: join(folder, 'a.txt'), content: 'bye' })).toSucceed();
    expect(await call('undo')).toSucceed();
    expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('hello');
  },

  async sqlite(start) {
    const { call } = await start([join(temporaryFolder(), 'a.db')]);
    expect(await call('create_table', { query: 'CREATE TABLE t (n)' })).toSucceed();
    expect(await call('write_query', { query: 'INSERT INTO t VALUES (40), (2)' })).toSucceed();
    expect(await call('read_query', { query: 'SELECT sum(n) FROM t' })).toSucceed(/42/);
  },

  async git(start) {
    const cwd = temporaryFolder({ 'a.txt': 'hello' });
    const git = (line) => execFileSync('git', line.split(' '), { cwd, encoding: 'utf8' });
    git('init --quiet');
    git('config user.name Ada');
    git('config user.email ada@example.com');
    const { call } = await start([cwd]);
    expect(await call('git_add', { files: ['a.txt'] })).toSucceed();
    expect(await call('git_commit', { message: 'Greet' })).toSucceed();
    expect(git('show HEAD:a.txt')).toBe('hello');
  },

  async code(start) {
    const folder = temporaryFolder({
      'a.py': 'def hello(): pass\n',
      'b.py': 'from a import hello\ndef greet(): hello()\n',
    });
    const { call } = await start([folder]);
    expect(await call('find_callers', { name: 'hello' })).toSucceed(/greet/);
  },

  async fetch(start) {
    const { url } = await serveSite({
      '/': typed('text/html', '<h1>Hello</h1>'),
      '/pdf': typed('application/pdf', pdfOf('On paper')),
    });
    const { call } = await start([], { TOOLYARD_ALLOW_PRIVATE: true });
    expect(await call('fetch', { url })).toSucceed(/# Hello/);
    expect(await call('fetch', { url: `${url}/pdf` })).toSucceed(/On paper/);
  },

  async traffic(start) {
    const { url } = await serveSite({ '/api': typed('application/json', '{"total":42}') });
    // The default, the target's port plus one, may belong to another test's connection.
    const { call } = await start([url], { TOOLYARD_LISTEN: 0 });
    const [proxy] = /(?<=opened at )http:\/\/localhost:\d+/.exec(
      (await call('list_requests')).text,
    );
    expect(await (await fetch(`${proxy}/api`)).json()).toEqual({ total: 42 });
    expect(await call('get_request', { path: '/api' })).toSucceed(/"total":42/);
  },
};

/** A server that has no job here only has to start and offer tools. */
async function listTools(start) {
  const { sdk } = await start([temporaryFolder()]);
  expect((await sdk.listTools()).tools).not.toEqual([]);
}

/** `launchOf` takes operands and switches, and says how to start the server with them. */
export function doJob(name, launchOf) {
  return (JOBS[name] ?? listTools)(async (operands, switches = {}) => {
    const launch = await launchOf(operands, switches);
    const variables = Object.entries(switches).map(([key, value]) => [key, String(value)]);
    const env = { ...Object.fromEntries(variables), ...launch.env, HOME: temporaryFolder() };
    return connectForTest({ ...launch, env });
  });
}

/** Adds the installed filesystem server to a client, and uses it. */
export function doCliJob(launchOf) {
  const home = temporaryFolder({ 'a.txt': 'hello' });
  const toolyard = (line) => {
    const { command, args, env } = launchOf(line.split(' '));
    return execFileSync(command, args, {
      cwd: home,
      env: { ...env, HOME: home },
      encoding: 'utf8',
    });
  };
  toolyard('add filesystem --local --client codex --yes -- .');
  expect(toolyard('call filesystem read_text_file path=a.txt')).toBe('hello');
  expect(toolyard('doctor')).toContain('✓ filesystem');
  expect(toolyard('search postgres')).toContain('dbhub');
}
