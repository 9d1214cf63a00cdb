// Stands in for `npx`: notes how it was started, and then is a server with no tools.
const { appendFileSync } = require('node:fs');
const { SPY_KEY, SPY_MODE } = process.env;

appendFileSync(
  `${process.argv[1]}.log`,
  `${JSON.stringify({ args: process.argv.slice(2), SPY_KEY, SPY_MODE })}\n`,
);
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const serverInfo = { name: 'spy', version: '1' };
    const results = {
      initialize: {
        protocolVersion: params?.protocolVersion,
        capabilities: { tools: {} },
        serverInfo,
      },
      'tools/list': { tools: [] },
      ping: {},
    };
    const answer = results[method]
      ? { result: results[method] }
      : { error: { code: -32601, message: 'No such method' } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
  });
