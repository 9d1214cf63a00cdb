import type { Threads } from '@toolyard/host/threads';
import { render } from '../content/render.ts';
import { forbiddingRule } from '../net/robots-rules.ts';

/** All work whose length a stranger's document decides. */
export const jobs = { render, forbiddingRule };

export type Jobs = typeof jobs;
export type Workers = Threads<Jobs>;
