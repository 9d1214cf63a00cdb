// The limit: the least that a Node process can do and still answer. It has no SDK and no checks.
const { readFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  if (id === undefined) return;
  const text = params?.arguments?.path ? readFileSync(params.arguments.path, 'utf8') : '';
  const result = { content: [{ type: 'text', text }] };
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
});
