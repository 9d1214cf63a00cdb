// The limit: the least that a Node process can do and still answer. It has no SDK and no checks.
const { readFileSync } = require('node:fs');

function answer(line) {
  const { id, params } = JSON.parse(line);
  if (id === undefined) return '';
  const text = params?.arguments?.path ? readFileSync(params.arguments.path, 'utf8') : '';
  return `${JSON.stringify({ jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }] } })}\n`;
}

const port = process.argv[2];
if (port) {
  const handle = (request, response) => request.on('data', (body) => response.end(answer(body)));
  require('node:http').createServer(handle).listen(Number(port), '127.0.0.1');
} else {
  const lines = require('node:readline').createInterface({ input: process.stdin });
  lines.on('line', (line) => process.stdout.write(answer(line)));
}
