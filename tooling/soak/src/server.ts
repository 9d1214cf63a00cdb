import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RawSession } from '@toolyard/probe';

const HANG_MS = 30_000;

export interface Answer {
  isError: boolean;
  text: string;
}

/** A server that is held to answering every call, with no fault of its own. */
export class Server extends RawSession {
  async call(name: string, args: unknown = {}): Promise<Answer> {
    const asked = `${name} ${JSON.stringify(args).slice(0, 600)}`;
    const patience = new AbortController();
    const hang = sleep(HANG_MS, undefined, patience).then(
      () => assert.fail('It hangs.'),
      () => ({}) as never,
    );
    const { result, error } = await Promise.race([
      this.request('tools/call', { name, arguments: args }),
      hang,
    ])
      .catch((cause: Error) => assert.fail(`${asked}: ${cause.message}`))
      .finally(() => patience.abort());
    const text =
      error?.message ?? (result?.content as { text?: string }[] | undefined)?.[0]?.text ?? '';
    assert(!text.startsWith('Unexpected error'), `${asked}: ${text}\n${this.stderr.slice(-1200)}`);
    return { isError: Boolean(error ?? result?.isError), text };
  }

  async succeed(name: string, args?: unknown): Promise<string> {
    const { isError, text } = await this.call(name, args);
    assert(!isError, `${name} failed: ${text}`);
    return text;
  }

  async refuse(name: string, args: unknown, reason: RegExp): Promise<void> {
    const { isError, text } = await this.call(name, args);
    assert(
      isError && reason.test(text),
      `${name} ${JSON.stringify(args).slice(0, 150)} should fail with ${reason}, and gave: ${text.slice(0, 300)}`,
    );
  }

  /** Resident memory in MB: now, or at its peak. */
  memory(field: 'VmRSS' | 'VmHWM'): number {
    const status = readFileSync(`/proc/${this.process.pid}/status`, 'utf8');
    return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
  }
}
