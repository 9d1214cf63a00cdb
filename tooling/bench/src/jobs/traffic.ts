import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertHas, type Job } from './job.ts';
import { HAR } from './servers.ts';

const FAILED = 47;
const SENT = '{"name":"Dana","born":"31/12/1990"}';
const REASON = 'born must be a date such as 1990-12-31';

function entryOf(at: number): object {
  const mimeType = 'application/json';
  const headers = [{ name: 'Content-Type', value: mimeType }];
  const [request, status, body] =
    at === FAILED
      ? [
          {
            method: 'POST',
            url: 'http://localhost:3000/api/profile',
            postData: { mimeType, text: SENT },
          },
          422,
          { error: REASON },
        ]
      : [{ method: 'GET', url: `http://localhost:3000/api/items/${at}` }, 200, { id: at }];
  return {
    startedDateTime: new Date(Date.UTC(2026, 0, 5, 9, 0, at)).toISOString(),
    time: 20,
    request: { ...request, headers },
    response: { status, headers, content: { mimeType, text: JSON.stringify(body) } },
  };
}

/** "Saving the form just failed. Why?" */
const failure: Job = {
  name: 'Find why a form failed, among 60 requests',
  prepare(root) {
    const entries = Array.from({ length: 60 }, (_, at) => entryOf(at));
    writeFileSync(join(root, HAR), JSON.stringify({ log: { version: '1.2', entries } }));
  },
  ours: ({ call }) => call('traffic', 'get_request', { status: 'error' }),
  peers: "None was run. Chrome DevTools' server can do it, in a browser that it controls",
  check: (answer) => assertHas(answer, ['/api/profile', '31/12/1990', REASON]),
};

export const TRAFFIC_JOBS: Job[] = [failure];
