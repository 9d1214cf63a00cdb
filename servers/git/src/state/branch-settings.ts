// The `[branch "NAME"]` sections of a repository's config, which say what a branch follows.

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rename } from '@toolyard/host';
import { rawOf } from '../git/bytes.ts';
import type { Layout } from '../repository/repository.ts';
import { BRANCHES } from './refs.ts';
import type { Change, Values } from './values.ts';

function sectionsOf({ commonDir }: Layout): string[] {
  return readFileSync(join(commonDir, 'config'), 'latin1').split(/^(?=[ \t]*\[)/m);
}

function belongsTo(ref: string, section: string): boolean {
  const name = rawOf(ref.slice(BRANCHES.length)).replaceAll('"', '\\"');
  return ref.startsWith(BRANCHES) && section.trimStart().startsWith(`[branch "${name}"]`);
}

/** The text of each branch's sections, by the branch's full name. */
export function readBranchSettings(layout: Layout, refs: string[]): Values {
  const sections = refs.length > 0 ? sectionsOf(layout) : [];
  const textOf = (ref: string): string => sections.filter((one) => belongsTo(ref, one)).join('');
  return new Map(refs.map((ref) => [ref, textOf(ref)] as const).filter(([, text]) => text));
}

/** Writes through `config.lock`, as git does, so that the two cannot overwrite each other. */
export function restoreBranchSettings(layout: Layout, changes: Change[]): void {
  if (changes.length === 0) return;
  const config = join(layout.commonDir, 'config');
  const kept = sectionsOf(layout).filter((one) => !changes.some(([ref]) => belongsTo(ref, one)));
  const text = kept.join('').replace(/\n?$/, '\n') + changes.map(([, old]) => old ?? '').join('');
  const { mode } = statSync(config);
  writeFileSync(`${config}.lock`, text, { encoding: 'latin1', flag: 'wx', mode });
  rename(`${config}.lock`, config);
}
