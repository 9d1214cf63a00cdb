import { parentPort } from 'node:worker_threads';
import { explain } from '@toolyard/host';
import { jobs, type Order, type Outcome } from './jobs.ts';

// A thread shares stdout with the protocol, and libraries print warnings.
globalThis.console = new console.Console(process.stderr);

parentPort?.on('message', async ({ name, input }: Order) => {
  let outcome: Outcome;
  try {
    outcome = { value: await jobs[name](input as never) };
  } catch (error) {
    outcome = {
      failure: explain(error) ?? `The document could not be read: ${(error as Error).message}`,
    };
  }
  parentPort?.postMessage(outcome);
});
