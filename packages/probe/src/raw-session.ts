import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

import { setTimeout as sleep } from 'node:timers/promises';
import { environmentOf, type Launch } from './launch.ts';

export interface Reply {
  id?: number | string;
  result?: Record<string, unknown>;
  error?: { code: number; message: string };
}

const PATIENCE_MS = 20_000;

/** Speaks to a server line by line, to send what no real client would and see all that comes back. */
export class RawSession {
  readonly process: ChildProcessWithoutNullStreams;
  /** Lines on stdout that are not JSON-RPC. */
  readonly noise: string[] = [];
  stderr = '';
  readonly #waiting = new Map<unknown, (reply: Reply) => void>();
  /** Resolves when the process has ended, and so has every child that shares its pipes. */
  readonly #closed: Promise<number | null>;
  #lastId = 0;

  constructor(launch: Launch) {
    this.process = spawn(launch.command, launch.args ?? [], {
      cwd: launch.cwd,
      env: environmentOf(launch),
    });
    this.#closed = new Promise((resolve) => this.process.on('close', resolve));
    this.process.on('error', (error) => {
      this.stderr += error.message;
    });
    this.process.stderr.on('data', (chunk) => {
      this.stderr += chunk;
    });
    // A server that has died is reported by `request`.
    this.process.stdin.on('error', () => {});
    // Not readline, which also ends a line at U+2028, a character that JSON leaves as it is.
    let unfinished = '';
    this.process.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() as string;
      for (const line of lines) this.#receive(line);
    });
    this.process.stdout.on('end', () => unfinished && this.#receive(unfinished));
    void this.#closed.then((code) => {
      const message = `The server exited with code ${code} and no answer. ${this.stderr}`;
      for (const settle of this.#waiting.values()) settle({ error: { code: Number.NaN, message } });
    });
  }

  get lastId(): number {
    return this.#lastId;
  }

  write(text: string): void {
    this.process.stdin.write(text);
  }

  notify(method: string, params?: object): void {
    this.write(`${JSON.stringify({ jsonrpc: '2.0', method, params })}\n`);
  }

  /** Resolves to the reply, which may be an error. Rejects only if the server ends without one. */
  request(method: string, params?: object): Promise<Reply> {
    const id = ++this.#lastId;
    this.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (reply) =>
        reply.id === id ? resolve(reply) : reject(new Error(reply.error?.message)),
      );
    });
  }

  /** The 2025 handshake, sent in one go as a script would pipe it. */
  initialize(): Promise<Reply> {
    const clientInfo = { name: 'toolyard-probe', version: '1' };
    const reply = this.request('initialize', {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo,
    });
    this.notify('notifications/initialized');
    return reply;
  }

  /** The exit code. Rejects if the server or a child of it lives on. */
  async exit(): Promise<number | null> {
    const outcome = await Promise.race([this.#closed, sleep(PATIENCE_MS, 'alive', { ref: false })]);
    if (typeof outcome === 'string') throw new Error('The server, or a child of it, did not end.');
    return outcome;
  }

  /** Ends input, as a client does when it is done, and kills a server that stays. */
  async close(): Promise<void> {
    this.process.stdin.end();
    await this.exit().catch(() => this.process.kill('SIGKILL'));
  }

  #receive(line: string): void {
    let message: Reply & { jsonrpc?: string; method?: string };
    try {
      message = JSON.parse(line) ?? {};
    } catch {
      message = {};
    }
    if (message.jsonrpc !== '2.0') this.noise.push(line);
    else if (!message.method) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
  }
}
