import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Masker } from '../src/masking/masker.ts';
import { echo, start } from './start.ts';

const plain = (text) => text.replace(/\[masked:[\da-f]{8}\]/g, '█');
const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl';

// Between « and » is what must be masked, and all else must stay.
test.each([
  '{"user":"ada","password":"«a \\"b\\" c\\\\»","password_confirmation":"«x»"}',
  '{"newPassword2": "«x»", "X-API-Key": "«k»", "clientSecret":"«s»", "refresh_token":"«r»"}',
  '{"token_type":"Bearer","max_tokens":100,"token":null,"secret":"","code":"INVALID_EMAIL","key":"users"}',
  '{"id":"3f2504e0-4f89-41d3-9a0c-0305e82c3301","sha":"2fd4e1c67a2d28fced849ee1bb76e7391b93eb12"}',
  '{"tokens":{"access":"«a8f3k2j9d0s7x1»","kind":"short"},"recoveryCodes":["«a»","«b»"]}',
  '{"payload":"{\\"password\\":\\"«a\\\\\\"b»\\",\\"n\\":1}"}',
  '[{"name":"password","value":"«x y»"},{"name":"city","value":"Oslo"}]',
  '{"errors":[{"value":"«abc»","msg":"Too short","path":"password"}]}',
  '{"password":"«cut off he»',
  '{"password":{"old":"«a»","new":"«b}»"},"city":"Oslo"}',
  '{"credentials":{"type":"basic","pin":"«1»","db":{"p":"«x»"},"scopes":["read"]},"secrets":[{"A":"«y»"}],"n":"z"}',
  '{"body":"{\\"cookies\\":{\\"sid\\":\\"«a»\\"},\\"n\\":\\"z\\"}"}',
  '{"env":[["DB_PASSWORD","«x»"],["city","Oslo"],["token", "«y»"]],"required":["password","email"]}',
  '{"auth":"«ada:pw»","oauth":"https://a.test","key":"user:1"}',
  '{"query":"mutation($p: String!) { login(password: $p) }","variables":{"p":"«x»","q":"y"}}',
  '{"data":{"login":"«2fd4e1c67a2d28fced849ee1bb76e739»"}}',
  '{"detail":[{"loc":["body","password"],"msg":"Too short","input":"«abc12»"}]}',
  '/accounts/reset/MQ/«c3k2xy-2fd4e1c67a2d28fced849ee1bb76e739»/ /commit/2fd4e1c67a2d28fced849ee1bb76e739',
  '<tr><td>db_password</td>\n<td class="code"><pre>&#x27;«a&lt;b»&#x27;</pre></td></tr><tr><td>city</td><td>Oslo</td></tr>',
  '<td class="e">DB_PASSWORD </td><td class="v">«x#1» </td>',
  '["db_password"]=>\n  string(3) "«x#1»"\n["city"]=>\n  string(4) "Oslo"',
  'csrftoken=«abc»; theme=dark ------WebKitFormBoundary7MA4YWxkTrZu0gW1--',
  'user%5Bpassword%5D=«a%26b+c»&user%5Bname%5D=Ada&pin=«1234»',
  '/back?code=«4/0AX4XfWh3k2j9d0s»&page=2#access_token=«abc»',
  '/find?code=NO&key=name&token=undefined',
  '/rpc?input=%7B%22apiKey%22%3A%22«abc»%22%2C%22n%22%3A1%7D',
  '/in?next=%2Freset%3Ftoken%3D«abc»%26step%3D2',
  '--b\r\nContent-Disposition: form-data; name="1_password"\r\n\r\n«x y»\r\n--b\r\nContent-Disposition: form-data; name="city"\r\n\r\nOslo\r\n--b--',
  `<input value="«abc»" type="hidden" name="_csrf"><meta name='csrf-token' content='«d»'><input name="q" value="e">`,
  '<wsse:Password Type="text">«x»</wsse:Password><secret><![CDATA[«a<b»]]></secret><city>Oslo</city>',
  'mutation { login(name: "ada", password: "«x»") { token } } ($password: String!)',
  'host: db\npassword: «x y»\nDB_PASSWORD=«z»\nError: invalid token: expired',
  `at postgres://app:«pw»@db/app with Bearer «abc123def456» or «${JWT}»`,
  `«sk_${'live'}_51Habcdefghijklmnop» /reset/«Zk3mQW9xT2bLp7RvYc1nHD5sJf8gUa4e» /_next/static/chunks/node_modules_next_dist_client_0a1b2c._.js`,
  'id,email,password\r\n1,"a,b",«x y»\r\n2,c,"«p""q,\nr»"\r\n3,d,\r\n',
  '--b\r\nContent-Type: text/csv\r\n\r\nAPI key\tuser\n«k»\tada\n\r\n--b--',
  'f();\n\n  return token;\n  g();\n\nlet a, token\nh()\n',
  'key;city\nhome;Oslo',
  '<table><tr><th>User</th><th><a>Password</a></th></tr><tr><td>ada<td> <b>«x y»</b></table><table><tr><td>a</td><td>b</td></tr></table>',
  '{"columns":["user","password"],"rows":[["ada","«x»"],["bo]",null],["cy","«y»"]],"more":[["a","b"]]}',
  '[["id","token","city"],[1,"«x»","Oslo"]]',
  '<div data-page="{&quot;api_token&quot;:&quot;«x»&quot;,&quot;city&quot;:&quot;Oslo&quot;}">',
  '<textarea rows=2 name="secret">«x»</textarea><dt>API key:</dt><dd>«y»</dd><dt>City</dt><dd>Oslo</dd>',
  `MultiDict([('user', 'ada'), ('password', "«it's»")]) [(&#39;token&#39;, &#39;«x»&#39;)]`,
  'db:\n  password: |\n    «a\n    b»\n  city: Oslo\nusers:\n  - token: «x»',
  '[{"_1":2,"_3":4},"user","ada","password","«x»"]',
  '{"a":"«Ww+rFzlC2IkSylfDyMFr8MCJ0g+Fj8o30Pv9dGh3aTk=»","b":"«wJalrXUtnFEMI\\/K7MDENG\\/bPxRfiCYzq8Lk2VnTd»"}',
  '/api/v2/Users/GetAllByName/page2/Details?q=Hello+World+This+Is+A+Long+Query+2024 users/aB3dE9xYz1Qw8RtU7pLm/posts/12',
  '{"csv":"id,password\\r\\n1,«a\\\\b»\\r\\n2,\\"«c,d»\\"","note":"a,b\\nc,d"}',
  '| User | **Password** | City |\n|---|:-:|---|\n| ada | `«x\\|y»` | Oslo |\n| bo | | Rome |\n\na | b',
  '| User | Token |\n| --- | --- |\n| ada | «x» |',
  '{"text":"Users:\\nuser | token\\n--- | ---\\nada | «x»\\nDone"}',
  '| Name | Value |\n|-|-|\n| API key | «x» |\n| token | Sent with each call |\n| city | Oslo |',
  '+----+----------+\n| id | password |\n+----+----------+\n|  1 | «x»        |\n+----+----------+\n',
  '<table><tr><td>User</td><td><b>Password</b></td></tr><tr><td>ada</td><td>«x»</td></tr></table>',
  '<table><tr><td>token</td><td>«abc»</td></tr><tr><td>city</td><td>Oslo</td></tr></table>',
  '<tr><th colspan="2">Name<th>Token<tr><td>Ada<td>King<td>«x»<tr><td colspan=2>Bo<td>«y»',
  'a:4:{s:5:"token";s:0:"";s:8:"password";s:4:"«a";b»";s:3:"pin";i:«12»;s:4:"city";s:4:"Oslo";}',
  '[{"value":"«a}»","property":"password"},{"Name":"DB_SECRET","Value":"«b»"},{"field":"pin","rejectedValue":"«c»"}]',
  '[{"label":"Forgot password","value":"forgot"},{"property":"city","value":"Oslo"}]',
  '[{"apiKey":1,"token":-1,"backupCodes":2,"city":5},"«x»",[3,4],"«y»","«z»","Oslo"]',
  '[{"errors":1,"password":3},{"password":2},"Too short","«my pass phrase»"]',
  '{"errors":{"password":["Too short"],"token":"«Basic YTpi»"},"password":"«my pass phrase»"}',
  '{"errors":{"row":4,"password":"«blue whale sings»","secret":"«super_secret»","token":"too_short"}}',
  '[{"errors":1},{"password":2},"«blue whale sings»"]',
  '{"errors":{"path":"password","value":"«life is too short»"},"security_answer":"«Rex»"}',
  '{&quot;password&quot;=&gt;&quot;«x y»&quot;, :token =&gt; &quot;«z»&quot;, &quot;city&quot;=&gt;&quot;Oslo&quot;}',
  'userpass=«a»&dbpass2=«b»&passchk=«c»&psw=«d»&bypass=cache&compass=north&passengers=2',
  `sectok=«83e4971eb53247f0ef13f0cfa87a559d»&n=1 <a accesskey="e"> accesskey="«ab»"`,
  `<table><thead><tr><td><input><script>a = 1;</script> <a>Change</a><th>id<th><script>f(a < b)</script><a>password</a><a> ↓</a><a>Sort</a></thead><tr><td>edit<td>1<td>«x»</table>`,
  '<table><tr><th>Team<th>User<th>Token<tr><td rowspan=2>A<td>ada<td>«x»<tr><td>bo<td>«y»<tr><td>B<td>cy<td>«z»</table>',
  '<table><tr><th rowspan="2">Token<th colspan="2">Name<tr><th>First<th>Last<tr><td>«x»<td>Ada<td>King</table>',
  '<table><tr><th>Roles<th>Token<tr><td><table><tr><td>a<td>b</table><td>«x»<tr><td>c<td>«y»</table>',
  '<table><thead><tr><th>User<th>Token<tr><th><input><th>All<tr><td>ada<td>«x»<tr><td>bo<td>«y»</table>',
  '<table><tr><th><b>API key</b><td><a><i></i>«x y»</a><tr><th>City<td>Oslo<tr><th>Password<td><input> 8 or more</table>',
  '<table><tr><td>Token<td>«Owner»<tr><td>«x»<td>ada</table>',
  `INSERT INTO "users" ("id", "note", "password", "pin") VALUES (1,\t'a, (b''', '«x''y»', «12»), (2, 'C:\\', md5('«z»'), NULL);`,
  "CREATE TABLE `u` (`n` decimal(8,2), `token` text, KEY (`n`));\nINSERT INTO `u` VALUES (1,'«a\\'b»'),(2,'');",
  "insert into options (name, value) values ('smtp_password', '«x»'), ('city', 'Oslo'); insert into u (token) values ($1)",
  'COPY public.users (id, password) FROM stdin;\n1\t«x y»\n2\t\\N\n\\.\n\n3\tz',
  `{"q":"INSERT INTO \\"u\\" (\\"city\\", \\"token\\")\\nVALUES ('Oslo', '«x»')"}`,
  'q=INSERT+INTO+u+%28city%2C+token%29+VALUES+%28%27Troms%C3%B8%27%2C+%27«x+y»%27%29&n=1',
  "CREATE USER a IDENTIFIED BY '«x»'; ALTER ROLE b WITH PASSWORD &#039;«y»&#039;",
  '<member><name>password</name>\n<value><string>«x»</string></value></member><member><name>city</name><value>Oslo</value></member>',
  '<key>token</key><string>«x»</string><Key>a/secret</Key><Size>12</Size>',
  '<add key="ApiKey" value="«x»"/><param name="password">«y»</param><property name="token" value=""/><a name="token">Tokens</a>',
  '[{"keyType":"other","keyValue":"X-Api-Key","valueValue":"«x»"},{"name":"SHOP","value":"«y»","type":"cred"}]',
  '{"card":{"number":"«4242 4242 4242 4242»"},"order":{"number":"4242424242424241"}}',
  '{"a":"«/Jal+XUtnFEMI/K7MDENG/bPxRfiCYzq8Lk2VnTd»"}',
  `{"key":"uploads/2026/IMG_20260102.jpg","message":"Unexpected token: '<'"}`,
])('%s', (marked) => {
  expect(plain(new Masker([]).text(marked.replace(/[«»]/g, '')))).toBe(
    marked.replace(/«.*?»/gs, '█'),
  );
});

test.each([
  ['Authorization', 'Bearer «abc»'],
  ['Authorization', 'Bearer undefined'],
  ['Proxy-Authorization', '«abc def»'],
  ['Cookie', 'theme=«dark»; s=«a=b»; empty=; «bare»'],
  ['Set-Cookie', 's=«abc»; Path=/; HttpOnly; SameSite=Lax'],
  ['X-Acme', '«9f8a7b6c5d4e3f2a1b0c»'],
  ['X-Request-Id', '9f8a7b6c5d4e3f2a1b0c'],
  ['Sec-WebSocket-Protocol', 'graphql-ws, access_token,«abc»'],
  ['X-Tenant', '«north»'],
  ['Access-Control-Allow-Credentials', 'true'],
  ['Access-Control-Allow-Headers', 'authorization, cookie'],
  ['Referer', 'http://localhost/reset?token=«abc»&step=2'],
])('%s: %s', (name, marked) => {
  expect(plain(new Masker(['tenant']).header(name, marked.replace(/[«»]/g, '')))).toBe(
    marked.replace(/«.*?»/g, '█'),
  );
});

test('JSON stays JSON, a number included, and equal values get equal tags in any spelling', () => {
  const masker = new Masker([]);
  const secret = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `p${text}`);
  return fc.assert(
    fc.property(secret, fc.nat(), fc.jsonValue(), (password, pin, other) => {
      const json = JSON.stringify({ other, password, pin, inner: JSON.stringify({ password }) });
      const masked = JSON.parse(masker.text(json));
      expect([plain(masked.password), plain(masked.pin)]).toEqual(['█', '█ (a number)']);
      expect(JSON.parse(masked.inner).password).toBe(masked.password);
      expect(masker.text(`${new URLSearchParams({ password })}`)).toBe(
        `password=${masked.password}`,
      );
      expect(masker.text(JSON.stringify({ password: `${password}x` }))).not.toContain(
        masked.password,
      );
    }),
    { seed: 22, numRuns: 500 },
  );
});

test('a long number that was seen before is masked as JSON too', async () => {
  const { post, ask } = await start();
  await post('/pay', '{"card_number":4111111111111111}');
  expect(plain(await ask('get_request', { id: 1, selector: '$.card_number' }))).toBe(
    '"█ (a number)"',
  );
});

test('tables and flattened data are masked, and a search says that it skips what is', async () => {
  const { post, ask } = await start();
  await post('/csv', 'user,password\nada,first-one');
  await post('/load', { data: [{ user: 1, apiKey: 2 }, 'ada', 'second-one'] });
  await post('/action', { data: JSON.stringify([{ user: 1, apiKey: 2 }, 'ada', 'third']) });
  for (const id of [1, 2, 3]) {
    const shown = await ask('get_request', { id });
    expect(shown).toContain('ada');
    expect(shown).not.toMatch(/first|second|third/);
  }
  expect(await ask('list_requests', { text: 'first' })).toMatch(/No match.*masked values/s);
});

test('exports and dumps are masked, and in an error only the complaint stays', async () => {
  const { post, ask } = await start();
  await post('/export', {
    csv: 'user,password\nada,hidden1',
    markdown: '| user | password |\n|-|-|\n| ada | hidden2 |',
    html: '<table><tr><td>user<td>password<tr><td>ada<td>hidden3</table>',
    php: 'a:1:{s:8:"password";s:7:"hidden4";}',
    report: { property: 'password', value: 'hidden5' },
  });
  expect(await ask('get_request', { id: 1 })).not.toContain('hidden');

  const failing = await start((_, response) =>
    response.writeHead(400).end(
      JSON.stringify({
        data: JSON.stringify([{ password: 1 }, 'Too short']),
        call: { Authorization: 'Basic hidden6', Cookie: 'a=hidden7; b=c' },
      }),
    ),
  );
  await failing.send('/');
  const shown = await failing.ask('get_request', { id: 1, part: 'response' });
  expect(shown).toContain('[{\\"password\\":1},\\"Too short\\"]');
  expect(shown).not.toContain('hidden');
});

test('an error keeps what validators say, and masks the phrases and cookies that it repeats', async () => {
  const messages = [
    'This field is required.',
    "can't be blank",
    'is too short (minimum is 6 characters)',
    'String must contain at least 8 character(s)',
    'Passwords do not match',
    'Invalid password',
    'required',
  ];
  const refusal = (value) => ({
    message: `Path \`password\` (\`${value}\`) is shorter than the minimum allowed length (30).`,
    path: 'password',
    value,
  });
  const bodyOf = (hide) => ({
    password: messages,
    reports: ['abc', 'life is too short'].map((value) => refusal(hide(value))),
    config: { secret: hide('keyboard cat'), password: hide('super_secret') },
    said: [hide('Xk29fLq0Zp'), 'Europe/Oslo'],
  });
  const { send, ask } = await start((_, response) =>
    response.writeHead(422).end(JSON.stringify(bodyOf(String))),
  );
  await send('/', { headers: { Cookie: 'remember=Xk29fLq0Zp; zone=Europe/Oslo' } });
  expect(plain(await ask('get_request', { id: 1, part: 'response' }))).toBe(
    JSON.stringify(bodyOf(() => '█')),
  );
});

test('a masked number and a string of its digits stay apart, also in a replay', async () => {
  const { post, ask } = await start();
  await post('/pin', { pin: 4321, old_pin: '4321' });
  const body = await ask('get_request', { id: 1, part: 'request' });
  expect(plain(body)).toBe('{"pin":"█ (a number)","old_pin":"█"}');
  expect(await ask('replay_request', { id: 1, body })).toContain('Body: the same');
});

test('an object under a telling name is masked, and its ordinary words stay elsewhere', async () => {
  const { post, ask } = await start();
  await post('/a', {
    cookies: { pin: 1234, theme: 'system', s: 'old-pw-1' },
    say: 'system old-pw-1',
  });
  expect(plain(await ask('get_request', { id: 1, part: 'request' }))).toBe(
    '{"cookies":{"pin":"█ (a number)","theme":"█","s":"█"},"say":"system █"}',
  );
});

test('a password that was seen is found behind any escapes, and a translation is not taken for one', async () => {
  const password = `Dj<pw>&"x'9 é+\\%41`;
  const { post, send, ask } = await start((request, response) =>
    request.url === '/words'
      ? response.end('{"forgotPassword":"Forgot it?","resetPassword":"/auth/reset"}')
      : echo(request, response),
  );
  await send('/words');
  await post('/in', { password });
  const spellings = [
    'Dj&lt;pw&gt;&amp;&quot;x\\&#x27;9 &#233;+\\\\%41',
    JSON.stringify(JSON.stringify(password)).slice(3, -3).replace('é', '\\\\u00e9'),
    `${new URLSearchParams({ '': password })}`.slice(1),
  ];
  await send('/auth/reset', { body: `${spellings.join('|')}|Forgot it?` });
  expect(plain(await ask('get_request', { id: 3, part: 'request' }))).toBe('█|█|█|Forgot it?');
  expect(await ask('list_requests')).toContain('POST /auth/reset 200');
});

test('no tool and no file gives a credential away, also where nothing marks it', async () => {
  const [password, session, basic] = ['correct horse & <staple>', 'k3j4h5g6f7d8s9', 'swordfish'];
  const { post, send, ask, folder } = await start((request, response) => {
    if (request.url === '/first') return response.end(`{"t":"${session}"}`);
    if (request.url !== '/login') return echo(request, response);
    response.writeHead(422).end(
      JSON.stringify({
        errors: { password: 'Must have a digit' },
        said: `"${password}" is weak`,
      }),
    );
  });
  await send('/first');
  await post(
    '/login',
    { password },
    { Cookie: `s=${session}; theme=system`, Authorization: `Basic ${btoa(`ada:${basic}`)}` },
  );
  await post(`/say/${session}?q=${encodeURIComponent(password)}`, [basic, 'a system error'], {
    'X-Note': session,
  });

  const tag = /s=(\[masked:\w+\])/.exec(await ask('get_request', { id: 2 }))[1];
  expect(await ask('list_requests', { text: tag })).toMatch(/^#1 /);
  expect(await ask('list_requests', { path: `/say/${tag}` })).toMatch(/^#3 /);
  expect(await ask('list_requests', { text: 'correct hor' })).toContain('No match');
  expect(await ask('list_requests', { path: session.slice(0, 5) })).toContain('No match');
  const outputs = await Promise.all([
    ...[1, 2, 3].flatMap((id) => [
      ask('get_request', { id }),
      ask('get_request', { id, selector: '$..*' }),
      ask('replay_request', { id }),
    ]),
    ask('list_requests'),
    ask('summarize_traffic'),
    ask('export_har', { file: 'all.har' }),
  ]);
  const all = outputs.join('\n') + readFileSync(join(folder, 'all.har'), 'utf8');
  expect(all).not.toMatch(new RegExp(`horse|staple|${session}|${basic}|${btoa(`ada:${basic}`)}`));
  expect(all).toContain('"password":"Must have a digit"');
  expect(all).toContain('a system error');
});

test('a field that a page has as a password is masked in what that form sends', async () => {
  const page =
    '<form><input name="q"></form><form><input name="u"><input name="p" type="password"></form>';
  const { post, send, ask } = await start((request, response) =>
    request.method === 'GET' ? response.end(page) : echo(request, response),
  );
  const part = (name, value) =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
  await send('/?p=2');
  const bodies = [
    'u=ada&p=«my+pass%21»',
    '{"u":"ada","p":"«x»"}',
    `${part('u', 'ada')}${part('p', '«y»')}--b--`,
    'q=boots&p=2',
  ];
  for (const [at, marked] of bodies.entries()) {
    await post('/in', marked.replace(/[«»]/g, ''));
    expect(plain(await ask('get_request', { id: at + 2, part: 'request' }))).toBe(
      marked.replace(/«.*?»/g, '█'),
    );
  }
  const body = await ask('get_request', { id: 2, part: 'response' });
  expect(plain(body)).toBe('u=ada&p=█');
  expect(await ask('replay_request', { id: 2, body })).toContain('Body: the same');
  expect(await ask('list_requests')).toContain('/?p=2');
});
