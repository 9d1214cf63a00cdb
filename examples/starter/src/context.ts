import type { CallContext, OptionValues } from '@toolyard/kit';
import type { options } from './options.ts';

interface Dependencies {
  segmenter: Intl.Segmenter;
}

/** What every tool, resource and prompt receives. */
export type Context = Dependencies & CallContext;

/** Runs once, when the server starts. */
export function open({ language }: OptionValues<typeof options>): Dependencies {
  return { segmenter: new Intl.Segmenter(language, { granularity: 'word' }) };
}
