import type { DatabaseFile } from '../engine/connections.ts';
import type { Keeping } from '../engine/job.ts';
import type { OperationName } from './operations.ts';

/** One job for a worker. */
export interface Order {
  operation: OperationName;
  args: unknown;
  file: DatabaseFile;
  budget: number;
  keeping?: Keeping | undefined;
}

/** The answer to `ready`. A worker that gets it is not killed until it is done. */
export type ToWorker = Order | 'commit';

export type FromWorker =
  | { kind: 'progress'; done: number; total: number | undefined }
  | { kind: 'ready' }
  | { kind: 'done'; value: unknown }
  | { kind: 'failed'; message: string; isForeseen: boolean };
