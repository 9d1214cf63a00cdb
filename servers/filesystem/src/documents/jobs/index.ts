import { convert } from './convert.ts';
import { extract } from './extract.ts';
import { show } from './show.ts';
import { view } from './view.ts';

/** All work whose length a document or picture decides. It runs on threads. */
export const jobs = { view, extract, show, convert };

export type Jobs = typeof jobs;
