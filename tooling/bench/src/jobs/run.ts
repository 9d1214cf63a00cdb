import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RawSession } from '@toolyard/probe';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { open } from '../measure.ts';
import type { Desk, Job, Script } from './job.ts';
import { SERVERS, type ServerName } from './servers.ts';

export interface Cost {
  calls: number;
  tokens: number;
  ms: number;
}

/** Runs scripts, each on fresh material and freshly started servers, and counts what they cost. */
export class Runner {
  /** The tokens of each started server's tool list. */
  readonly toolLists: Map<ServerName, number> = new Map();
  readonly #work: string;
  readonly #site: string;

  constructor(work: string, site: string) {
    this.#work = work;
    this.#site = site;
  }

  async run(job: Job, script: Script): Promise<Cost> {
    // Some replies hold this path, so it is the same for all.
    const root = join(this.#work, 'project');
    const place = { root, home: mkdtempSync(join(this.#work, 'home-')), site: this.#site };
    const sessions = new Map<ServerName, RawSession>();
    const cost = { calls: 0, tokens: 0, ms: 0 };

    const start = async (server: ServerName): Promise<RawSession> => {
      const session = await open(SERVERS[server](place));
      sessions.set(server, session);
      this.toolLists.set(server, await toolListTokens(session));
      return session;
    };
    const call: Desk['call'] = async (server, name, args) => {
      const session = sessions.get(server) ?? (await start(server));
      const before = performance.now();
      const { result, error } = await session.request('tools/call', { name, arguments: args });
      cost.ms += performance.now() - before;
      const blocks = (result?.content ?? []) as { text?: string }[];
      const reply = blocks.map(({ text }) => text).join('\n');
      if (error || result?.isError) throw new Error(`${name} failed: ${error?.message ?? reply}`);
      const request = `${name} ${JSON.stringify(args)}`;
      cost.calls++;
      cost.tokens += countTokens(request) + countTokens(reply);
      if (process.env.TRANSCRIPT) console.error(`\n> ${server}: ${request}\n${reply}`);
      return reply;
    };
    const countFromHere = (): void => void Object.assign(cost, { calls: 0, tokens: 0, ms: 0 });

    mkdirSync(root);
    try {
      job.prepare?.(root);
      job.check(await script({ ...place, call, countFromHere }), root);
      return cost;
    } finally {
      await Promise.all(Array.from(sessions.values(), (session) => session.close()));
      rmSync(root, { recursive: true });
    }
  }
}

/** Of a tool, clients show the model only these parts. */
async function toolListTokens(session: RawSession): Promise<number> {
  const { result } = await session.request('tools/list');
  const shown = (result as { tools: Record<string, unknown>[] }).tools.map(
    ({ name, description, inputSchema }) => ({ name, description, inputSchema }),
  );
  return countTokens(JSON.stringify(shown));
}
