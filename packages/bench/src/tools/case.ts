import type { Launch } from '@toolyard/probe';

export type Call = (name: string, args?: Record<string, unknown>) => Promise<void>;

/** A tool's arguments for one round. Whatever this does first, to set the stage, is not timed. */
export type Case = (round: number, call: Call) => object | Promise<object>;

/** A server with inputs of some size, and a case for each of its tools. */
export interface Stage extends Disposable {
  launch: Launch;
  /** A peer that takes the same calls. */
  peer?: Launch;
  cases: Record<string, Case>;
}
