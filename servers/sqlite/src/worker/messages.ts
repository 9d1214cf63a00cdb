import type { DatabaseFile } from '../engine/connections.ts';
import type { Keeping, NamedFile } from '../engine/job.ts';
import type { Limits } from '../engine/limits.ts';
import type { OperationName } from './operations.ts';

/** One job for a worker. */
export interface Order {
  operation: OperationName;
  args: unknown;
  file: DatabaseFile;
  databases: NamedFile[];
  budget: number;
  limits?: Limits | undefined;
  keeping?: Keeping | undefined;
}

/** The answer to `ready`. A worker that gets it is not killed until it is done. */
export type ToWorker = (Order & { serial: number }) | 'commit';

export type FromWorker =
  | { kind: 'progress'; done: number; total: number | undefined }
  | { kind: 'ready' }
  | { kind: 'bloated' }
  | { kind: 'done'; value: unknown }
  | { kind: 'failed'; message: string; isForeseen: boolean };
