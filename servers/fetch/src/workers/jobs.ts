import { render } from '../content/render.ts';
import { forbiddingRule } from '../net/robots-rules.ts';

/** All work whose length a stranger's document decides. */
export const jobs = { render, forbiddingRule };

export type Jobs = typeof jobs;
export interface Order {
  name: keyof Jobs;
  input: unknown;
}
export type Outcome = { value: unknown } | { failure: string };
