import type { Launch } from '@toolyard/probe';

export type Call = (name: string, args?: Record<string, unknown>) => Promise<void>;

/** A tool's arguments for one round. Whatever this does first, to set the stage, is not timed. */
export type Case = (round: number, call: Call) => object | Promise<object>;

export type PeerCall = (args: Record<string, unknown>) => [tool: string, args: object];

/** A server with inputs of some size, and a case for each of its tools. */
export interface Stage extends Disposable {
  launch: Launch;
  peer: Launch;
  /** The peer's call that does a case's job. Without these, it takes the same calls. */
  peerCalls?: Record<string, PeerCall>;
  cases: Record<string, Case>;
}
