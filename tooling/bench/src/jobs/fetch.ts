import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { assertHas, type Job, type Script } from './job.ts';
import { MANUAL, MANUAL_PAGES, textOf } from './material.ts';

/** A length that no page here reaches, so that no side needs a second call for the rest. */
const ALL = 100_000;
const TO_READ = { max_length: ALL, plain_links: true };

export async function serveManual(): Promise<AsyncDisposable & { url: string }> {
  const server = createServer(({ url }, response) => {
    readFile(join(MANUAL_PAGES, `${new URL(url ?? '', 'http://manual').pathname}.html`)).then(
      (page) => response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page),
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(server, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  });
}

/** The Markdown from which a page was made, less its front matter. */
const sourceOf = (page: string): string =>
  textOf(MANUAL, `${page}.md`).replace(/^---[\s\S]+?---/, '');

/** The answer has every word of the source, apart from link targets and the languages of code. */
function assertSays(answer: string, source: string): void {
  const words = source.replace(/\]\(.*?\)|```\w+/g, ' ').match(/[a-z]{4,}/gi);
  assertHas(answer, [...new Set(words)]);
}

/** Neither peer can ask for a part of a page by its name, or for several pages. */
function peersFor(pages: string[]): Record<string, Script> {
  const each =
    (server: 'tokenizin' | 'kazuph', tool: string, more = {}): Script =>
    async ({ call, site }) => {
      let text = '';
      for (const page of pages)
        text += await call(server, tool, { url: `${site}/${page}`, ...more });
      return text;
    };
  return {
    'tokenizin, as text': each('tokenizin', 'fetch_txt'),
    tokenizin: each('tokenizin', 'fetch_markdown'),
    kazuph: each('kazuph', 'imageFetch', { maxLength: ALL }),
  };
}

const CONFIG = 'using-npm/config';

/** "What does legacy-peer-deps do? See this page." */
const section: Job = {
  name: 'Read one section of a long page',
  ours: ({ call, site }) =>
    call('fetch', 'fetch', { url: `${site}/${CONFIG}`, section: 'legacy-peer-deps' }),
  peers: peersFor([CONFIG]),
  check(answer) {
    const source = sourceOf(CONFIG)
      .split('#### ')
      .find((part) => part.startsWith('`legacy-peer-deps`'));
    assert(source);
    assertSays(answer, source);
  },
};

const SCRIPTS = 'using-npm/scripts';

/** "Sum up this page." */
const whole: Job = {
  name: 'Read a whole page',
  ours: ({ call, site }) => call('fetch', 'fetch', { url: `${site}/${SCRIPTS}`, ...TO_READ }),
  peers: peersFor([SCRIPTS]),
  check: (answer) => assertSays(answer, sourceOf(SCRIPTS)),
};

const COMMANDS = ['commands/npm-ci', 'commands/npm-prune', 'commands/npm-dedupe'];

/** "How do the commands on these three pages differ?" */
const compare: Job = {
  name: 'Compare three pages',
  ours: ({ call, site }) =>
    call('fetch', 'fetch', { urls: COMMANDS.map((page) => `${site}/${page}`), ...TO_READ }),
  peers: peersFor(COMMANDS),
  check: (answer) => assertSays(answer, COMMANDS.map(sourceOf).join()),
};

export const FETCH_JOBS: Job[] = [section, whole, compare];
