import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { echo, freePort, start, startApp, startServer } from './start.ts';

const idsIn = (list) => [...list.matchAll(/^#(\d+)/gm)].map(([, id]) => Number(id));

test('list_requests filters, folds assets that loaded, and pages', async () => {
  const { send, post, ask, port } = await start();
  await post('/api/users', { name: 'Zoë' }, { 'X-Status': 422 });
  await send('/api/users/7/avatar?size=2');
  await send('/app.js', { headers: { 'Content-Type': 'text/javascript' } });
  await send('/missing.css', { headers: { 'X-Status': 404 } });
  await send('/chunk.js', { headers: { 'Content-Type': 'text/html' } });
  await send('/form', { body: 'mail=zo%C3%AB%40example.com&say=a+b' });
  await post('/python', '{"name": "Zo\\u00eb"}');
  for (const [args, ids] of [
    [{}, [7, 6, 5, 4, 2, 1]],
    [{ assets: true, path: '.js' }, [5, 3]],
    [{ method: 'post' }, [7, 6, 1]],
    [{ status: '4xx' }, [4, 1]],
    [{ status: 404 }, [4]],
    [{ path: 'http://localhost:3000/api/users/:id/*size' }, [2]],
    [{ path: 'GET /api/users' }, [2]],
    [{ path: `:${port}/form` }, [6]],
    [{ path: `POST ${port}/api` }, [1]],
    [{ path: `${port}`, method: 'POST' }, [7, 6, 1]],
    [{ path: '7' }, [2]],
    [{ text: 'zoë' }, [7, 6, 1]],
    [{ text: 'zoë@example.com&say=a b' }, [6]],
    [{ since: '1m', min_ms: 60_000 }, []],
    [{ until: '1h' }, []],
    [{ limit: 2, before: 6 }, [5, 4]],
  ])
    expect(idsIn(await ask('list_requests', args)), JSON.stringify(args)).toEqual(ids);
  expect(await ask('list_requests')).toContain('1 static asset folded');
  expect(await ask('list_requests', { limit: 2 })).toContain('Go on with before=6');
  expect(await ask('list_requests', { status: 'bad' })).toContain('"bad" is not a status');
  expect(await ask('list_requests', { since: 'soon' })).toContain('"soon" is not a time');
  expect(await ask('get_request', { path: '/api/users' })).toMatch(/^#1 POST/);

  await send('/page', { body: 'reading &#39;x&#x27; of &lt;a&gt;' });
  const found = await ask('list_requests', { text: "reading 'x' of <a>" });
  const [, second, minute] = /^#8 ((\d+:\d+):\d+)/.exec(found);
  const [day] = /\d{4}-\d\d-\d\d/.exec(await ask('get_request'));
  for (const time of [`${day} ${second}`, `${day} ${minute}`, day])
    expect(await ask('list_requests', { since: time, until: time })).toMatch(/^#8 /);
  await post('/flags', [{ on: false }]);
  expect(await ask('get_request', { selector: '$[?@.on]' })).toContain(
    'only that the member exists',
  );
});

test('bodies are decoded, selected from and paged, and what is not shown is said', async () => {
  const { send, ask } = await start(echo, ['--max-output', '3000']);
  const json = `{"id":12345678901234567890,"items":${JSON.stringify(Array.from({ length: 400 }, (_, n) => ({ n, name: `é${n}` })))}}`;
  await send('/packed', { body: gzipSync(json), headers: { 'Content-Encoding': 'gzip' } });
  expect(await ask('get_request')).toMatch(
    /\{"id":12345678901234567890,.*\n\[The start of \d+ characters[\s\S]*Not shown: it is not text/,
  );
  expect(await ask('get_request', { id: 1, part: 'request', selector: '$.items[399].name' })).toBe(
    '"é399"',
  );
  expect(await ask('get_request', { id: 1, part: 'request', outline: true })).toContain('$.items');
  let whole = '';
  while (whole.length < json.length)
    whole += (
      await ask('get_request', { id: 1, part: 'request', start_index: whole.length })
    ).split('\n\n[')[0];
  expect(whole).toBe(json);

  await send('/old', {
    body: Buffer.from('café', 'latin1'),
    headers: { 'Content-Type': 'text/plain; charset=ISO-8859-1' },
  });
  expect(await ask('get_request', { id: 2, part: 'response' })).toBe('café');
  const form = new FormData();
  form.set('city', 'Tromsø');
  form.set('photo', new Blob([new Uint8Array(500)]), 'a.png');
  const encoded = new Response(form);
  await send('/upload', {
    body: Buffer.from(await encoded.arrayBuffer()),
    headers: { 'Content-Type': encoded.headers.get('content-type') },
  });
  expect(await ask('get_request', { part: 'request' })).toMatch(
    /Tromsø[\s\S]*a\.png[\s\S]*\[500 bytes, not text\]/,
  );
});

test('the oldest records go first, and a long body is kept in part while the app gets all', async () => {
  const { send, ask } = await start(echo, ['--keep-requests', '3', '--keep-body', '0.001']);
  const body = `${'word '.repeat(1000)}needle`;
  for (let count = 0; count < 5; count++) expect((await send('/', { body })).text).toBe(body);
  expect(await ask('list_requests')).toMatch(
    /^#5.*\n#4.*\n#3.*\n\n\[The oldest 2 requests are no longer kept/,
  );
  expect(await ask('get_request', { id: 2 })).toContain('#2 is no longer kept');
  expect(await ask('get_request')).toContain('Only the first 1.02 KB of 4.89 KB was kept');
  expect(await ask('list_requests', { text: 'needle' })).toContain(
    '3 other requests could be searched only in part',
  );
  expect(await ask('replay_request', { id: 5 })).toContain('only a part of the body');

  const small = await start(echo, ['--keep-memory', '1']);
  for (let count = 0; count < 10; count++) await small.send('/', { body: 'a '.repeat(100_000) });
  expect(idsIn(await small.ask('list_requests'))).toEqual([10, 9]);
});

test('wait_for_request gives the next match, one that came meanwhile, or one that hangs', async () => {
  const { send, post, ask } = await start(
    (request, response) => request.url !== '/hang' && echo(request, response),
  );
  await post('/save', { n: 1 });
  const waiting = ask('wait_for_request', { method: 'POST', path: '/save' });
  await ask('list_requests');
  await send('/save');
  await post('/save', { n: 3 });
  expect(await waiting).toMatch(/^#3 POST[\s\S]*\{"n":3\}/);
  expect(await ask('wait_for_request', { method: 'POST', after: 0 })).toMatch(/^#1 /);
  expect(await ask('wait_for_request', { seconds: 0.05 })).toContain('No match within 0.05 s');
  send('/hang').catch(() => {});
  await expect.poll(() => ask('list_requests', { status: 'pending' })).toContain('/hang pending');
  expect(await ask('wait_for_request', { after: 3, seconds: 0.05 })).toMatch(/^#4 GET.*\npending/);
});

test('a replay has the real credentials and the changes, and shows what differs', async () => {
  const got = [];
  const { post, ask } = await start(async (request, response) => {
    got.push({ url: request.url, headers: request.headers, body: await text(request) });
    const isValid = got.at(-1).body.includes('@');
    response
      .writeHead(isValid ? 201 : 422)
      .end(JSON.stringify(isValid ? { v: 1, id: 7 } : { v: 1, error: 'No @' }));
  });
  await post(
    '/users?api_key=a%2Bb',
    { mail: 'ada', password: 'x"y', pin: 1234 },
    { Authorization: 'Bearer abc', 'X-Old': '1' },
  );
  const shown = await ask('get_request', { id: 1, part: 'request' });
  const path = `${/\/users\S+/.exec(await ask('list_requests'))[0]}&é`;
  const result = await ask('replay_request', {
    id: 1,
    path,
    body: shown.replace('ada', 'ada@example.com'),
    headers: ['X-Old:', 'X-New: 2'],
  });
  expect(result).toMatch(
    /^#2 .*\nAgainst #1:\nStatus: was 422, is 201\nHeaders: the same\nBody:\n- \$\.error: "No @"\n\+ \$\.id: 7$/,
  );
  expect(got[1]).toMatchObject({
    url: '/users?api_key=a%2Bb&%C3%A9',
    headers: { authorization: 'Bearer abc', 'x-new': '2' },
    body: '{"mail":"ada@example.com","password":"x\\"y","pin":1234}',
  });
  expect(got[1].headers['x-old']).toBeUndefined();

  const token = /Bearer (\S+)/.exec(await ask('get_request', { id: 1 }))[1];
  for (const [changes, refusal] of [
    [{ body: token }, "is not from this request's body"],
    [{ body: `password=${JSON.parse(shown).password}` }, "for the original body's format"],
    [{ path: 'http://127.0.0.1:9/' }, 'must start with a slash'],
    [{ headers: ['Host: other'] }, 'cannot be changed'],
    [{ headers: ['A: 1\r\nB: 2'] }, 'is not a header'],
  ])
    expect(await ask('replay_request', { id: 1, ...changes })).toContain(refusal);
  expect(got).toHaveLength(2);

  expect(await ask('replay_request', { id: 1 })).toMatch(/^#3 .*\(a replay\)/);
  expect(await ask('summarize_traffic')).toMatch(
    /1 call; errors: 1× 422;[^;]*;[^;]*2 replays not counted/,
  );
});

test('GraphQL calls are told apart by name, and their errors count', async () => {
  const { post, send, ask } = await start();
  await post('/graphql', { query: 'query Cart { id }', errors: [{ message: 'No' }] });
  await post('/graphql', { query: 'mutation Pay { id }', data: { errors: ['A field'] } });
  expect(await ask('summarize_traffic')).toMatch(
    /graphql \(Cart\): 1 call; errors: 1× GraphQL.*\n.*graphql \(Pay\): 1 call; median/,
  );
  await post('/graphql', [{ query: 'query A { a }' }, { query: 'query B { b }', errors: [{}] }]);
  await send('/graphql?query=query+C{c}');
  await send('/graphql', {
    body: 'event: next\ndata: {"errors":["No"]}\n\n',
    headers: { 'Content-Type': 'text/event-stream', 'Content-Encoding': 'none' },
  });
  expect(await ask('summarize_traffic')).toMatch(
    /\(A, B\): 1 call; errors.*\n.*graphql: 1 call; errors[\s\S]*GET \/graphql \(C\)/,
  );
});

test('errors in a body are known by the shape of the call, or else doubted', async () => {
  let answer = '{"errors":[{"message":"No"}]}';
  const { post, send, ask } = await start((request, response) =>
    request.resume().on('end', () => response.end(answer)),
  );
  await post('/api', { query: '# A comment\nquery A($id: ID) { a }' });
  await post('/api', { query: '{ a }' });
  await post('/api', { operationName: 'B', variables: {} });
  await send('/api?operationName=C&extensions={"persistedQuery":{}}');
  await send('/api', { body: 'query=mutation+D{d}' });
  await post('/api', 'query E { e }', { 'Content-Type': 'application/graphql' });
  await post(
    '/api',
    '--b\r\nContent-Disposition: form-data; name="operations"\r\n\r\n{"query":"mutation F{f}"}\r\n--b--',
    { 'Content-Type': 'multipart/form-data; boundary=b' },
  );
  await post('/search', { query: 'query languages' });
  answer = '[{"result":{}},{"error":{"json":{"code":-32004}}}]';
  await send('/rpc/a,b?batch=1');
  answer = '{"0":[[0]]}\n[0,0,[[{"error":{"code":-32004}}]]]\n';
  await send('/rpc/a?batch=1');
  answer = '{"jsonrpc":"2.0","error":{"code":3}}';
  await post('/node', { jsonrpc: '2.0', method: 'a' });
  answer = '{"success": false}';
  await send('/own');
  answer = '{"error": null, "errors": [ ], "ok": true}';
  await send('/well');

  const doubt = /2 answers with a status under 400 whose body may report one \(#12, #8\)/;
  const list = await ask('list_requests', { status: 'error' });
  expect(idsIn(list)).toEqual([11, 10, 9, 7, 6, 5, 4, 3, 2, 1]);
  expect(list).toMatch(doubt);
  const summary = await ask('summarize_traffic');
  expect(summary.match(/(?<=api \()\w+/g).join('')).toBe('ABCDEF');
  expect(summary).toMatch(/1× tRPC[\s\S]*1× JSON-RPC[\s\S]*POST \/search: 1 call; median/);
  expect(summary).toMatch(doubt);
  expect(await ask('get_request', { status: 'error' })).toContain('may report one (#12)');
  expect(await ask('wait_for_request', { status: 'error', after: 11, seconds: 0 })).toContain(
    '(#12)',
  );
});

test("a replay's new body gets a type, or a word on the one that it has", async () => {
  const types = [];
  const { send, post, ask } = await start((request, response) => {
    types.push(request.headers['content-type']);
    return echo(request, response);
  });
  await send('/a');
  await post('/a', {});
  for (const [changes, type, said] of [
    [{ id: 1, body: '{"a":1}' }, 'application/json', 'so application/json was sent'],
    [{ id: 1, body: 'a=1&b=' }, 'application/x-www-form-urlencoded', 'urlencoded was sent'],
    [{ id: 1, body: 'some words' }, undefined, 'sent with no Content-Type'],
    [{ id: 1, body: '{}', headers: ['Content-Type:'] }, undefined, 'replay)\nAgainst'],
    [{ id: 2, body: 'a=1' }, 'application/json', 'but was sent as application/json'],
  ]) {
    expect(await ask('replay_request', { method: 'POST', ...changes })).toContain(said);
    expect(types.at(-1)).toBe(type);
  }
});

const entry = (second, url, time, response, request) => ({
  startedDateTime: `2027-01-01T10:00:${`${second}`.padStart(2, '0')}Z`,
  time,
  request: { method: 'GET', url: `https://shop.test${url}`, headers: [], ...request },
  response: { status: 200, headers: [], content: { size: 0 }, ...response },
});

test("a browser's HAR file is loaded and summarized, with no proxy", async () => {
  const entries = [
    entry(
      30,
      '/items/3f2504e0-4f89-41d3-9a0c-0305e82c3301',
      900,
      {
        status: 500,
        content: { size: 50 },
      },
      { bodySize: 0, headers: [{ name: 'Content-Length', value: '284' }] },
    ),
    entry(1, '/items/1', 10, {
      headers: [{ name: 'content-encoding', value: 'br' }],
      content: { text: btoa('{"a":1}'), encoding: 'base64' },
    }),
    entry(2, '/items/1', 20),
    entry(9, '/items/1', 40, { status: 0, _error: 'net::ERR_FAILED' }),
    entry(
      40,
      '/in',
      5,
      {},
      { method: 'POST', postData: { params: [{ name: 'password', value: 'x' }] } },
    ),
  ];
  const folder = temporaryFolder({
    'a.har': `\ufeff${JSON.stringify({ log: { entries } }, null, 1).replaceAll('\n', '\r\n')}`,
  });
  const { ask, sdk } = await startServer(['--har', join(folder, 'a.har')]);
  expect((await ask('summarize_traffic')).split('\n')).toEqual([
    '5 requests on 2 routes, those with errors first:',
    'GET /items/:id: 4 calls; errors: 1× failed, 1× 500; median 30 ms; slowest 900 ms (#4); 1 repeat (#2)',
    'POST /in: 1 call; median 5.0 ms; slowest 5.0 ms (#5)',
  ]);
  expect(await ask('get_request', { id: 1, selector: '$.a' })).toBe('1');
  expect((await ask('get_request', { id: 4 })).match(/does not have this body/g)).toHaveLength(2);
  expect(await ask('get_request', { id: 5 })).toContain('password=[masked:');
  expect((await sdk.listTools()).tools.map(({ name }) => name)).not.toContain('replay_request');
  const beside = await startServer([
    '--har',
    join(folder, 'a.har'),
    '--target',
    '9',
    '--listen',
    '0',
  ]);
  expect(await beside.ask('replay_request', { id: 1 })).toContain('is not a --target');

  writeFileSync(join(folder, 'b.har'), '{"log":{"entries":[{"password":"leak');
  await expect(startServer(['--har', join(folder, 'b.har')])).rejects.toThrow(
    /b\.har cannot be read as a HAR file: it is not JSON/,
  );
});

test("a HAR file may time messages in either unit, and have the proxy's address", async () => {
  const [app, port] = [await startApp(echo), await freePort()];
  const at = Date.parse('2027-01-01T10:00:01.250Z');
  const page = `<style>${'a { top: 0 }'.repeat(1000)}</style><h1>KeyError</h1>`;
  const entries = [
    ...[at, at / 1000].map((time) => ({
      ...entry(1, '/ws', 500, { status: 101 }),
      _webSocketMessages: [{ type: 'send', time, opcode: 1, data: 'hi' }],
    })),
    entry(2, '', 1, { content: { text: page } }, { url: `http://localhost:${port}/a` }),
  ];
  const file = join(temporaryFolder({ 'a.har': JSON.stringify({ log: { entries } }) }), 'a.har');
  const { ask } = await startServer([
    '--har',
    file,
    `127.0.0.1:${app.port}`,
    '--listen',
    `${port}`,
  ]);
  for (const id of [1, 2]) expect(await ask('get_request', { id })).toContain('+250 ms client: hi');
  expect(await ask('get_request', { id: 3 })).toContain('<style>…</style><h1>KeyError');
  expect(await ask('get_request', { id: 3, selector: 'h1' })).toContain('are for JSON');
  expect(await ask('replay_request', { id: 3 })).toContain(`:${app.port}/a 200`);
});

test('a body that a HAR file holds in part is not taken for whole, and an address picks its server', async () => {
  const { post, ask, folder } = await start(echo, ['--keep-body', '0.001']);
  await post('/long', Array(500).fill('word'));
  await ask('export_har', { file: 'ours.har' });
  const entries = [
    entry(1, '/cut', 1, { content: { size: 5000, text: '[1, 2, ' } }),
    entry(2, '/unsaved', 1, { bodySize: 25, content: { size: -1 } }),
    entry(3, '/shrunk', 1, { content: { size: 5000, text: '[1]' } }),
  ];
  writeFileSync(join(folder, 'theirs.har'), JSON.stringify({ log: { entries } }));
  const loaded = await startServer(
    ['ours.har', 'theirs.har'].flatMap((name) => ['--har', join(folder, name)]),
  );
  expect(await loaded.ask('get_request', { id: 1 })).toContain('Response body (3.42 KB)');
  for (const id of [1, 2])
    expect(await loaded.ask('get_request', { id, selector: '$[0]' })).toContain('Only a part');
  expect(await loaded.ask('get_request', { id: 3 })).toContain(
    '(25 B):\n[The HAR file does not have',
  );
  expect(await loaded.ask('get_request', { id: 4, selector: '$[0]' })).toBe('1');

  for (const path of ['shop.test', 'https://shop.test/'])
    expect(idsIn(await loaded.ask('list_requests', { path }))).toEqual([4, 3, 2]);
  expect(await loaded.ask('list_requests', { path: 'https://other.test/cut' })).toContain(
    'Nothing was recorded for',
  );
});

test('an exported file loads again as the same records, and nothing is overwritten', async () => {
  const { post, ask, folder, app } = await start();
  await post('/up', '--b\r\n\r\n\0\r\n--b--', {
    'Content-Type': 'multipart/form-data; boundary=b',
  });
  await post('/a?q=1', { say: 'é', password: 'x' }, { 'X-Status': 400 });
  expect(await ask('export_har', { file: 'a.har' })).toContain('Saved 2 requests');
  const saved = readFileSync(join(folder, 'a.har'), 'utf8');
  expect(await ask('export_har', { file: 'a.har' })).toContain('already exists');
  expect(await ask('export_har', { file: '../b.har' })).toMatch(/outside/i);
  expect(readFileSync(join(folder, 'a.har'), 'utf8')).toBe(saved);

  const loaded = await startServer([
    '--har',
    join(folder, 'a.har'),
    '--target',
    `127.0.0.1:${app.port}`,
    '--listen',
    '0',
  ]);
  expect(await loaded.ask('get_request')).toBe(await ask('get_request'));
  expect(await loaded.ask('replay_request', { id: 1 })).toContain('does not have its bytes');
  expect(await loaded.ask('replay_request', { id: 2 })).toContain('masked before it was saved');
});

test('a replay whose body is of another type shows the new one, and not the old page', async () => {
  const { send, ask } = await start();
  await send('/', { body: '<h1>Oops</h1>', headers: { 'Content-Type': 'text/html' } });
  const changes = { body: '{"id":7}', headers: ['Content-Type: application/json'] };
  expect(await ask('replay_request', { id: 1, ...changes })).toMatch(/The new one:\n\{"id":7\}$/);
});

test('a search over a line break finds it as a form or JSON spells it', async () => {
  const { post, ask } = await start();
  for (const body of ['t=one%0D%0Atwo', { t: 'one\r\ntwo' }, 'one\ntwo', 'one two'])
    await post('/save', body);
  const found = await ask('list_requests', { text: 'one\ntwo' });
  expect(found.match(/^#\d/gm)).toEqual(['#3', '#2', '#1']);
});

test('a search for errors names the pages that show one under the status 200', async () => {
  const { post, ask } = await start();
  const pages = [
    "<p class='error'>No such table",
    '<ul class="errorlist nonfield">\n<li>Wrong name</li></ul>',
    '<br />\n<b>Fatal error</b>:  Uncaught TypeError',
    '<div class="error"></div><p class="error" hidden>Oops</p><p class="error-free">Fine</p>',
    '<script>show(\'<p class="error">Oops</p>\')</script>',
  ];
  for (const page of pages) await post('/form', page, { 'Content-Type': 'text/html' });
  await post('/rpc', '<methodResponse><fault></fault>', { 'Content-Type': 'text/xml' });
  expect(await ask('list_requests', { status: 'error' })).toContain('(#6, #3, #2, #1)');
});
