import { assertHas, type Job, OFFICIAL } from './job.ts';
import { copying, pathsWith, RXJS, textOf } from './material.ts';
import { partsWith, readAll } from './official.ts';

const CALL = /(?<!function )\bexecuteSchedule\(/;

/** "Who calls executeSchedule in this TypeScript project?" */
const callers: Job = {
  name: 'Find the callers of a function',
  prepare: copying(RXJS),
  ours: ({ call }) => call('code', 'find_callers', { name: 'executeSchedule' }),
  peers: {
    codegraph: ({ call }) => call('codegraph', 'codegraph_callers', { symbol: 'executeSchedule' }),
    'mcp-ripgrep': ({ call }) =>
      call('mcp-ripgrep', 'search', { pattern: 'executeSchedule\\(', path: '.' }),
    [OFFICIAL]: async (desk) => partsWith(await readAll(desk, '**/*.ts'), CALL).join(),
  },
  check: (answer) => assertHas(answer, pathsWith(RXJS, CALL)),
};

/** "Show me the function mergeInternals." */
const definition: Job = {
  name: 'Show a function',
  prepare: copying(RXJS),
  ours: ({ call }) => call('code', 'find_definition', { name: 'mergeInternals', body: true }),
  peers: {
    codegraph: ({ call }) =>
      call('codegraph', 'codegraph_node', { symbol: 'mergeInternals', includeCode: true }),
    async 'official with mcp-ripgrep'({ call }) {
      const args = { pattern: 'function mergeInternals', path: '.', showFilenamesOnly: true };
      const path = (await call('mcp-ripgrep', 'advanced-search', args)).trim();
      return call('official', 'read_text_file', { path });
    },
    // It guesses that the file is named after the function, and is right.
    [OFFICIAL]: (desk) => readAll(desk, '**/mergeInternals*'),
  },
  check(answer) {
    const source = textOf(RXJS, 'src/internal/operators/mergeInternals.ts');
    assertHas(
      answer,
      source
        .slice(source.indexOf('function mergeInternals'))
        .split('\n')
        .map((line) => line.trim()),
    );
  },
};

export const CODE_JOBS: Job[] = [callers, definition];
